use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign},
    str::FromStr,
};

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::{InputError, text};

/// An exact whole number of any size: a count, a piece's number or a step.
///
/// It is serialised as decimal digits, so that it never passes through a JavaScript `number`.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count of nothing.
    pub const ZERO: Self = Self(BigUint::ZERO);

    /// Whether nothing was counted.
    pub fn is_zero(&self) -> bool {
        *self == Self::ZERO
    }

    /// The value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl Add for Count {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += &other;
        self
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `BigUint`'s own printing would bring long multiplication and division into the wasm.
        const GROUP: u32 = 1_000_000_000;
        let (mut rest, mut digits) = (self.clone(), String::new());
        let head = loop {
            if let Some(head) = rest.to_u64() {
                break head;
            }
            let group = (&rest.0 % GROUP).iter_u32_digits().next().unwrap_or(0);
            digits = format!("{group:09}{digits}");
            rest.0 /= GROUP;
        };
        formatter.pad_integral(true, "", &format!("{head}{digits}"))
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Count {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let digits = text::digits(text)?;
        let append = |value: BigUint, digit: u8| value * 10u32 + u32::from(digit - b'0');
        Ok(Self(digits.bytes().fold(BigUint::ZERO, append)))
    }
}

impl From<Count> for String {
    fn from(count: Count) -> Self {
        count.to_string()
    }
}

impl TryFrom<String> for Count {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

#[test]
fn prints_as_the_library_does() {
    for (base, power) in [2u32, 7, 10].into_iter().flat_map(|base| (0..200).map(move |n| (base, n)))
    {
        let value = BigUint::from(base).pow(power);
        assert_eq!(format!("{:>30}", Count(value.clone())), format!("{value:>30}"));
    }
}
