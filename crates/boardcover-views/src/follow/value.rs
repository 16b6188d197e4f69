//! A variable's value, in whichever language.

use std::fmt;

use serde::Deserialize;

/// A trace gives it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(untagged)]
pub(super) enum Value {
    Truth(bool),
    Number(i64),
    Text(String),
    /// An array, a tuple or a small record.
    List(Vec<Value>),
    Set {
        set: Vec<Value>,
    },
    Map {
        map: Vec<(Value, Value)>,
    },
    /// Anything else, as its language writes it. `?` has not been given a value, and `…` ends a list
    /// that goes on.
    Other {
        other: String,
    },
}

impl Value {
    pub(super) fn other(text: &str) -> Self {
        Self::Other { other: text.to_owned() }
    }

    pub(super) fn number(&self) -> Option<i32> {
        match self {
            Self::Number(number) => i32::try_from(*number).ok(),
            _ => None,
        }
    }

    pub(super) fn pair(&self) -> Option<(i32, i32)> {
        match self {
            Self::List(items) if items.len() == 2 => items[0].number().zip(items[1].number()),
            _ => None,
        }
    }

    /// A string's items are its characters, and a map's are pairs.
    pub(super) fn items(&self) -> Vec<Self> {
        match self {
            Self::List(items) | Self::Set { set: items } => items.clone(),
            Self::Text(text) => text.chars().map(|it| Self::Text(it.into())).collect(),
            Self::Map { map } => {
                map.iter().map(|(key, it)| Self::List(vec![key.clone(), it.clone()])).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn is_container(&self) -> bool {
        matches!(self, Self::List(_) | Self::Set { .. } | Self::Map { .. })
    }

    /// What `self[index]` holds.
    pub(super) fn at(&self, index: i32) -> Option<Self> {
        match self {
            Self::List(items) => items.get(usize::try_from(index).ok()?).cloned(),
            Self::Text(text) => {
                text.chars().nth(usize::try_from(index).ok()?).map(|it| Self::Text(it.into()))
            }
            Self::Map { map } => {
                map.iter().find(|(key, _)| key.number() == Some(index)).map(|it| it.1.clone())
            }
            _ => None,
        }
    }

    /// As a cell of a grid shows it: a string has no quotes.
    pub(super) fn label(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined =
            |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Truth(truth) => truth.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => write!(out, "\"{text}\""),
            Self::List(items) => write!(out, "[{}]", joined(items)),
            Self::Set { set } => write!(out, "{{{}}}", joined(set)),
            Self::Map { map } => {
                let entries: Vec<_> =
                    map.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(out, "{{{}}}", entries.join(", "))
            }
            Self::Other { other } => other.fmt(out),
        }
    }
}
