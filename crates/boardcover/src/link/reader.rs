//! Reads parameters one at a time, noting how each is to be written back.

use std::fmt::Display;

use strum::VariantArray;

use super::{Param, ParamError, Reading, Setting, State};
use crate::{InputError, text};

#[derive(Clone)]
struct Written {
    text: String,
    is_default: bool,
}

pub(super) struct Reader<'a> {
    given: &'a [(Param, &'a str)],
    written: Vec<Option<Written>>,
    errors: Vec<ParamError>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(given: &'a [(Param, &'a str)]) -> Self {
        Self { given, written: vec![None; Param::VARIANTS.len()], errors: Vec::new() }
    }

    fn given(&self, param: Param) -> Option<&'a str> {
        self.given.iter().rev().find(|(name, _)| *name == param).map(|&(_, value)| value)
    }

    pub(super) fn has(&self, param: Param) -> bool {
        self.given(param).is_some()
    }

    /// A parameter without a default. It is written whenever it is given.
    pub(super) fn optional<T: Display>(
        &mut self,
        param: Param,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Option<T> {
        let value = parse(self.given(param)?).map_err(|cause| self.refuse(param, cause)).ok()?;
        self.write(param, &value, None);
        Some(value)
    }

    /// A parameter that is left out of links when it equals `default`.
    pub(super) fn value<T: Display>(
        &mut self,
        param: Param,
        default: T,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> T {
        match self.given(param).map(parse) {
            Some(Ok(value)) => {
                self.write(param, &value, Some(&default));
                return value;
            }
            Some(Err(cause)) => self.refuse(param, cause),
            None => self.write(param, &default, Some(&default)),
        }
        default
    }

    /// One of `choices`, by name; the first is the default.
    pub(super) fn choice<T: Copy + Display>(&mut self, param: Param, choices: &[T]) -> T {
        self.value(param, choices[0], |text| one_of(text, choices))
    }

    /// `0` or `1`. A switch that is off by default may also be turned on by its bare name.
    pub(super) fn switch(&mut self, param: Param, default: bool) -> bool {
        let parse =
            |text: &str| if text.is_empty() && !default { Ok(1) } else { one_of(text, &[0, 1]) };
        self.value(param, u8::from(default), parse) == 1
    }

    /// Keeps a bad value as it was given: it is never silently replaced.
    pub(super) fn refuse(&mut self, param: Param, cause: InputError) {
        let value = self.given(param).unwrap_or_default().to_owned();
        self.write(param, &value, None);
        self.errors.push(ParamError { param, value, cause });
    }

    pub(super) fn has_refused(&self, params: &[Param]) -> bool {
        self.errors.iter().any(|error| params.contains(&error.param))
    }

    pub(super) fn write(
        &mut self,
        param: Param,
        value: &dyn Display,
        default: Option<&dyn Display>,
    ) {
        let text = value.to_string();
        let is_default = param != Param::Puzzle && default.is_some_and(|it| it.to_string() == text);
        self.written[param as usize] = Some(Written { text, is_default });
    }

    /// Leaves `param` out of the link, since another says the same.
    pub(super) fn omit(&mut self, param: Param) {
        self.written[param as usize] = None;
    }

    pub(super) fn finish(self, setting: Setting, state: State) -> Reading {
        let (mut link, mut values) = (Vec::new(), Vec::new());
        // With no telling which view was meant, any parameter may turn out to be needed.
        let keeps_unread = self.has_refused(&[Param::Puzzle, Param::View]);
        for (&param, written) in Param::VARIANTS.iter().zip(&self.written) {
            if let Some(Written { text, is_default }) = written {
                if !is_default {
                    link.push((param, text.clone()));
                }
                values.push((param, text.clone()));
            } else if let Some(text) = self.given(param).filter(|_| keeps_unread) {
                link.push((param, text.to_owned()));
            }
        }
        Reading { setting, state, error: self.errors.into_iter().next(), link, values }
    }
}

pub(super) fn one_of<T: Copy + Display>(text: &str, choices: &[T]) -> Result<T, InputError> {
    let allowed: Vec<String> = choices.iter().map(T::to_string).collect();
    let text = text::plain(text);
    match allowed.iter().position(|name| *name == text) {
        Some(index) => Ok(choices[index]),
        None => Err(InputError::NotOneOf { allowed }),
    }
}
