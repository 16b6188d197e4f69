//! What a program prints on a square, as one machine word.

use std::{collections::HashMap, sync::Arc};

use crate::output::means_nothing;

/// Numbers below this stand for themselves. The largest board has fewer pieces.
const LARGEST_PLAIN_NUMBER: u32 = 1 << 23;
/// Names such as `T1000` are many, and are held as their prefix and their number.
const LEAST_PREFIXED_NUMBER: u32 = 1000;

/// A number or a symbol. The two low bits say what the rest is: a number, a place among the
/// spellings of [`Labels`], or a number after one of its two prefixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Label(u32);

impl Label {
    /// An empty field, or a square that no listed piece covers.
    pub(super) const BLANK: Self = Self(1);

    pub(super) fn of_number(number: u32) -> Self {
        Self(number * 4)
    }

    pub(super) fn number(self) -> Option<u32> {
        self.0.is_multiple_of(4).then_some(self.0 / 4)
    }

    /// A place in a table of labels, which is small when the labels are.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a label that is no piece usually stands for, least telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning {
    Piece,
    /// Such as `#` or `X`.
    Hole,
    /// What a board is filled with before any piece is laid, such as 0 or `.`.
    Background,
    /// Nothing at all, which cannot be a piece.
    Blank,
}

/// The spelling of every label that is not a small number.
#[derive(Debug, Default)]
pub(super) struct Labels {
    spellings: Vec<Arc<str>>,
    known: HashMap<Arc<str>, Label>,
    prefixes: Vec<String>,
}

impl Labels {
    /// The label written `token`. `2` and `02` are the same one.
    pub(super) fn read(&mut self, token: &str) -> Label {
        let prefix = token.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &token[prefix.len()..];
        match digits.parse() {
            _ if token.is_empty() => return Label::BLANK,
            Ok(number @ ..LARGEST_PLAIN_NUMBER) if prefix.is_empty() => {
                return Label::of_number(number);
            }
            Ok(number @ LEAST_PREFIXED_NUMBER..LARGEST_PLAIN_NUMBER)
                if !digits.starts_with('0') =>
            {
                if self.prefixes.len() < 2 && self.prefixes.iter().all(|known| known != prefix) {
                    self.prefixes.push(prefix.to_owned());
                }
                if let Some(place) = self.prefixes.iter().position(|known| known == prefix) {
                    return Label(number * 4 + 2 + place as u32);
                }
            }
            _ => {}
        }
        self.known.get(token).copied().unwrap_or_else(|| {
            let spelling: Arc<str> = token.into();
            self.spellings.push(spelling.clone());
            let label = Label(self.spellings.len() as u32 * 4 + 1);
            self.known.insert(spelling, label);
            label
        })
    }

    /// Whether there are more symbols than the largest board has pieces.
    pub(super) fn is_full(&self) -> bool {
        self.spellings.len() >= LARGEST_PLAIN_NUMBER as usize * 3 / 4
    }

    pub(super) fn spell(&self, label: Label) -> String {
        match (label.index() % 4, label.0 / 4) {
            (0, number) => number.to_string(),
            (1, _) => self.symbol(label).unwrap_or_default().to_owned(),
            (kind, number) => format!("{}{number}", self.prefixes[kind - 2]),
        }
    }

    /// The spelling of a label that is not held as a number.
    fn symbol(&self, label: Label) -> Option<&str> {
        let place = (label.index() / 4).checked_sub(1);
        (label.0 % 4 == 1).then(|| place.map_or("", |place| &self.spellings[place]))
    }

    pub(super) fn meaning(&self, label: Label) -> Meaning {
        match self.symbol(label) {
            None if label.number() == Some(0) => Meaning::Background,
            None => Meaning::Piece,
            Some("-1" | "." | "_" | "-" | "?" | "·") => Meaning::Background,
            Some(symbol) if symbol.is_empty() || means_nothing(symbol) => Meaning::Blank,
            Some("X" | "x") => Meaning::Hole,
            Some(symbol) if symbol.starts_with(|c: char| c.is_ascii_alphanumeric()) => {
                Meaning::Piece
            }
            Some(_) => Meaning::Hole,
        }
    }

    /// Whether `labels` are different small letters, as the `x y` of a prompt are.
    pub(super) fn are_variables(&self, labels: &[Label]) -> bool {
        let is_letter = |label: &Label| {
            self.symbol(*label).is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_lowercase()))
        };
        labels.iter().all(is_letter) && labels.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Whether `labels` count up from 0, 1 or A, or down to 1, as the numbers of rows or columns
    /// do. `3`, `r3` and `C` are all the third.
    pub(super) fn are_in_order(&self, labels: &[Label]) -> bool {
        let ordinal = |label| match self.spell(label).as_str() {
            letter if letter.len() == 1 && letter.starts_with(char::is_alphabetic) => {
                Some(usize::from(letter.as_bytes()[0] % 32))
            }
            name => name.trim_start_matches(char::is_alphabetic).parse().ok(),
        };
        let follow = |ordinal_at: &dyn Fn(usize) -> usize| {
            (0..).zip(labels).all(|(place, &label)| ordinal(label) == Some(ordinal_at(place)))
        };
        follow(&|place| place) || follow(&|place| place + 1) || follow(&|at| labels.len() - at)
    }
}
