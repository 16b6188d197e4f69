//! Reads parameters one at a time, noting how each is to be written back.

use std::{collections::BTreeMap, fmt::Display};

use boardcover::text;

use super::{
    param::{Consequence, Param},
    refusal::{ParamError, Refusal},
    setting,
};

pub(super) struct Written {
    pub(super) text: String,
    pub(super) is_default: bool,
}

/// What a [`View`] reads its parameters from.
pub struct Reader<'a> {
    given: &'a [(&'a str, &'a str)],
    pub(super) written: BTreeMap<&'static str, Written>,
    pub(super) errors: Vec<ParamError>,
    pub(super) consequences: Vec<Consequence>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(given: &'a [(&'a str, &'a str)]) -> Self {
        Self { given, written: BTreeMap::new(), errors: Vec::new(), consequences: Vec::new() }
    }

    pub fn given(&self, param: Param) -> Option<&'a str> {
        self.given.iter().rev().find(|(name, _)| *name == param.name).map(|&(_, value)| value)
    }

    /// A parameter without a default. It is written whenever it is given.
    pub fn optional<T: Display>(
        &mut self,
        param: Param,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Option<T> {
        let value = parse(self.given(param)?).map_err(|cause| self.refuse(param, cause)).ok()?;
        self.write(param, &value, None);
        Some(value)
    }

    /// A parameter that is left out of links when it equals `default`.
    pub fn value<T: Display>(
        &mut self,
        param: Param,
        default: T,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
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
    pub fn choice<T: Copy + Display>(&mut self, param: Param, choices: &[T]) -> T {
        self.value(param, choices[0], |text| one_of(text, choices))
    }

    /// `0` or `1`. A switch that is off by default may also be turned on by its bare name.
    pub fn switch(&mut self, param: Param, default: bool) -> bool {
        let parse =
            |text: &str| if text.is_empty() && !default { Ok(1) } else { one_of(text, &[0, 1]) };
        self.value(param, u8::from(default), parse) == 1
    }

    /// Keeps a bad value as it was given: it is never silently replaced.
    pub fn refuse(&mut self, param: Param, cause: Refusal) {
        let value = self.given(param).unwrap_or_default().to_owned();
        self.write(param, &value, None);
        self.errors.push(ParamError::new(param, value, cause));
    }

    /// Whether the figure is a question.
    pub fn is_asking(&self) -> bool {
        self.written.get(setting::ASK.name).is_some_and(|ask| !ask.is_default)
    }

    pub fn has_refused(&self, params: &[Param]) -> bool {
        self.errors.iter().any(|error| params.contains(&error.param))
    }

    pub fn write(&mut self, param: Param, value: &dyn Display, default: Option<&dyn Display>) {
        let text = value.to_string();
        let is_default =
            param != setting::PUZZLE && default.is_some_and(|it| it.to_string() == text);
        self.written.insert(param.name, Written { text, is_default });
    }

    /// Leaves `param` out of the link, since another says the same.
    pub fn omit(&mut self, param: Param) {
        self.written.remove(param.name);
    }

    /// Notes a [`Consequence`].
    pub fn on_change_of(&mut self, cause: Param, param: Param, value: Option<String>) {
        self.consequences.push(Consequence { cause: cause.name, param: param.name, value });
    }
}

pub(crate) fn one_of<T: Copy + Display>(text: &str, choices: &[T]) -> Result<T, Refusal> {
    let allowed: Vec<String> = choices.iter().map(T::to_string).collect();
    let text = text::plain(text);
    match allowed.iter().position(|name| *name == text) {
        Some(index) => Ok(choices[index]),
        None => Err(Refusal::NotOneOf { allowed }),
    }
}
