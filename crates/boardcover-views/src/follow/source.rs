//! What a line of the program tests, and which cells it names. C and Python write these alike.

use super::{trace::Trace, value::Value};

pub(super) struct Source(Vec<Vec<String>>);

/// A variable with the indices that follow it, as they work out at some step.
#[derive(PartialEq)]
pub(super) struct Cell {
    pub(super) name: String,
    pub(super) indices: Vec<i32>,
    pub(super) is_assigned: bool,
    /// Whether its one index is asked for as a member of a set.
    pub(super) is_member: bool,
}

impl Cell {
    pub(super) fn within(&self, whole: &Value) -> Option<Value> {
        if self.is_member {
            let is_it = |item: &Value| item.number() == self.indices.first().copied();
            return matches!(whole, Value::Set { .. } | Value::List(_))
                .then(|| Value::Truth(whole.items().iter().any(is_it)));
        }
        self.indices.iter().try_fold(whole.clone(), |value, &index| value.at(index))
    }

    pub(super) fn text(&self) -> String {
        match self.indices[..] {
            [member] if self.is_member => format!("“{member} in {}”", self.name),
            _ => self
                .indices
                .iter()
                .fold(self.name.clone(), |text, index| format!("{text}[{index}]")),
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "_.".contains(character)
}

/// Words, and every other sign alone, up to a comment.
fn tokens(line: &str, is_c: bool) -> Vec<String> {
    let line = line.split(if is_c { "//" } else { "#" }).next().unwrap_or(line);
    let characters: Vec<char> = line.replace("this->", "").replace("//", "/").chars().collect();
    let words = characters.chunk_by(|&a, &b| is_in_word(a) && is_in_word(b));
    words.filter(|it| !it[0].is_whitespace()).map(String::from_iter).collect()
}

impl Source {
    pub(super) fn new(text: &str) -> Self {
        let is_c = text.lines().filter(|line| line.trim_end().ends_with(';')).count() > 2;
        Self(text.lines().map(|line| tokens(line, is_c)).collect())
    }

    fn tokens(&self, line: u32) -> &[String] {
        self.0.get((line as usize).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has(&self, line: u32, words: &[&str]) -> bool {
        self.tokens(line).iter().any(|token| words.contains(&token.as_str()))
    }

    pub(super) fn is_branch(&self, line: u32) -> bool {
        self.has(line, &["if", "elif", "?"])
    }

    pub(super) fn is_loop(&self, line: u32) -> bool {
        self.has(line, &["for", "while"])
    }

    /// Whether it only looks, or at least is no plain assignment.
    pub(super) fn is_question(&self, line: u32) -> bool {
        self.is_branch(line) || self.has(line, &["return", "while", "or", "and", "|", "&"])
    }

    /// The lines that have `word`.
    pub(super) fn lines_with(&self, word: &str) -> impl Iterator<Item = u32> {
        (1..=self.0.len() as u32).filter(move |&line| self.has(line, &[word]))
    }

    /// The variables on the line of `step`, each with as many of its indices as can be worked out.
    pub(super) fn cells(&self, trace: &Trace, step: usize) -> Vec<Cell> {
        let tokens = self.tokens(trace.steps[step].line);
        let from = |at: usize| Sum { tokens: &tokens[at..], trace, step };
        let starts_a_sum = |at: usize| {
            at > 0 && !["+", "-", "*", "/", "%", "for", ","].contains(&&*tokens[at - 1])
        };
        (0..tokens.len())
            .filter_map(|at| {
                from(at).member().filter(|_| starts_a_sum(at)).or_else(|| from(at).cell())
            })
            .collect()
    }
}

/// Reads the arithmetic of an index.
struct Sum<'a> {
    tokens: &'a [String],
    trace: &'a Trace,
    step: usize,
}

impl<'a> Sum<'a> {
    fn take(&mut self, sign: &str) -> bool {
        let is_next = self.tokens.first().is_some_and(|it| it == sign);
        self.tokens = &self.tokens[usize::from(is_next)..];
        is_next
    }

    fn value_of(&self, name: &str) -> Option<&'a Value> {
        Some(self.trace.visible(self.trace.steps[self.step].call, name, self.step)?.0)
    }

    fn cell(&mut self) -> Option<Cell> {
        let word = self.tokens.split_off_first()?.as_str();
        // Such as `used.count`.
        let name = [word, word.rsplit_once('.').map_or(word, |it| it.0)]
            .into_iter()
            .find(|it| self.value_of(it).is_some())?;
        let mut cell = Cell {
            name: name.to_owned(),
            indices: Vec::new(),
            is_assigned: false,
            is_member: false,
        };
        while self.take("[") {
            cell.indices.push(self.sum().filter(|_| self.take("]"))?);
        }
        cell.is_assigned = matches!(self.tokens, [sign, next, ..] if sign == "=" && next != "=");
        Some(cell)
    }

    /// `sum in name`, or `name.count(sum)`.
    fn member(&mut self) -> Option<Cell> {
        let method =
            self.tokens.first()?.rsplit_once('.').filter(|it| ["count", "find"].contains(&it.1));
        let (name, member) = match method {
            Some((name, _)) => {
                self.tokens = &self.tokens[1..];
                (name, self.term()?)
            }
            None => {
                let member = self.sum()?;
                self.take("not");
                (self.tokens.get(1).filter(|_| self.tokens[0] == "in")?.as_str(), member)
            }
        };
        self.value_of(name)?;
        Some(Cell {
            name: name.to_owned(),
            indices: vec![member],
            is_assigned: false,
            is_member: true,
        })
    }

    fn sum(&mut self) -> Option<i32> {
        let mut sum = self.product()?;
        loop {
            sum = match () {
                () if self.take("+") => sum.checked_add(self.product()?)?,
                () if self.take("-") => sum.checked_sub(self.product()?)?,
                () => return Some(sum),
            };
        }
    }

    fn product(&mut self) -> Option<i32> {
        let mut product = self.term()?;
        loop {
            product = match () {
                () if self.take("*") => product.checked_mul(self.term()?)?,
                // The languages part ways below 0.
                () if product >= 0 && self.take("/") => product.checked_div(self.term()?)?,
                () if product >= 0 && self.take("%") => product.checked_rem(self.term()?)?,
                () => return Some(product),
            };
        }
    }

    fn term(&mut self) -> Option<i32> {
        if self.take("(") {
            return self.sum().filter(|_| self.take(")"));
        } else if self.take("abs") {
            return self.term()?.checked_abs();
        } else if let Ok(number) = self.tokens.first()?.parse() {
            self.tokens = &self.tokens[1..];
            return Some(number);
        }
        let cell = self.cell()?;
        cell.within(self.value_of(&cell.name)?)?.number()
    }
}
