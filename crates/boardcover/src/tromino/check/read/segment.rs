//! Cutting a text between its rows. A row is usually a line, but brackets and MATLAB's semicolons
//! put several rows on one line, and numpy wraps one row over several.

use std::ops::Range;

use super::token::{Kind, Token, Tokens};

/// A stretch of text that holds one row at most.
pub(super) struct Segment {
    pub(super) span: Range<usize>,
    /// The line that it starts on, counted from 1.
    pub(super) number: u32,
    pub(super) is_bracketed: bool,
}

pub(super) struct Splitter<'a> {
    length: usize,
    tokens: Tokens<'a>,
    /// How many brackets are open.
    depth: u32,
    number: u32,
    start: usize,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { length: text.len(), tokens: Tokens::new(text), depth: 0, number: 1, start: 0 }
    }

    /// The next segment, with at most `room` of its tokens put in `tokens`.
    pub(super) fn next(&mut self, tokens: &mut Vec<Token>, room: usize) -> Option<Segment> {
        let mut segment =
            Segment { span: self.start..self.length, number: self.number, is_bracketed: false };
        // Labels since the last bracket or semicolon.
        let (mut grouped, mut has_prose) = (0, false);
        tokens.clear();
        self.start = self.length;
        while let Some(token) = self.tokens.next() {
            let ends = match token.kind {
                Kind::Number | Kind::Symbol => {
                    grouped += 1;
                    segment.is_bracketed |= grouped > 1 && self.depth > 0;
                    false
                }
                Kind::Word | Kind::Colon => {
                    (grouped, has_prose) = (if self.depth == 0 { 0 } else { grouped }, true);
                    false
                }
                Kind::Open(bracket) => {
                    self.depth += 1;
                    if bracket != '(' || self.depth == 1 {
                        (grouped, has_prose) = (0, false);
                    }
                    false
                }
                Kind::Close(bracket) => {
                    self.depth = self.depth.saturating_sub(1);
                    let is_row = grouped > 1 || (grouped == 1 && self.depth > 0 && bracket != ')');
                    let is_call =
                        bracket == ')' && self.depth > 0 && is_one_label_in_brackets(tokens);
                    is_row && !is_call && !self.labels_follow()
                }
                Kind::Separator(';') => std::mem::take(&mut grouped) > 1,
                Kind::Separator(_) => false,
                Kind::LineBreak => {
                    self.number += 1;
                    if has_prose {
                        // Prose need not close its brackets.
                        self.depth = 0;
                    }
                    self.depth < 2 || grouped == 0
                }
            };
            if ends {
                (segment.span.end, self.start) = (token.span.start, token.span.end);
                return Some(segment);
            }
            if tokens.len() < room && token.kind != Kind::LineBreak {
                tokens.push(token);
            }
        }
        (!segment.span.is_empty()).then_some(segment)
    }

    /// Whether the row goes on after a closing bracket, as in `(3, 2): 2` or `2 2 [0] 3`.
    fn labels_follow(&self) -> bool {
        let mut rest = self.tokens.clone().map(|token| token.kind);
        rest.find(|kind| !matches!(kind, Kind::Separator(_) | Kind::Colon))
            .is_some_and(Kind::is_label)
    }
}

fn is_one_label_in_brackets(tokens: &[Token]) -> bool {
    matches!(tokens, [.., Token { kind: Kind::Open(_), .. }, _])
}
