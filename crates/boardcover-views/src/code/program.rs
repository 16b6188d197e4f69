//! A program's source as a link value.

use std::{fmt, str::FromStr};

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::link::Refusal;

const LEVEL: u8 = 9;

/// UTF-8, compressed by zlib, in base32hex with no padding. The checksum finds a link that was cut.
///
/// ```
/// use boardcover_views::code::SharedProgram;
/// let written = SharedProgram::new("print('皇后')\n".into()).unwrap().to_string();
/// assert_eq!(written.parse::<SharedProgram>().unwrap().into_source(), "print('皇后')\n");
/// assert!(written[..written.len() - 8].parse::<SharedProgram>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedProgram(String);

impl SharedProgram {
    pub const MOST_BYTES: usize = 64 << 10;

    /// Unless `source` is too long.
    pub fn new(source: String) -> Option<Self> {
        (source.len() <= Self::MOST_BYTES).then_some(Self(source))
    }

    pub fn into_source(self) -> String {
        self.0
    }
}

impl fmt::Display for SharedProgram {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        BASE32_DNSSEC.encode_write(&compress_to_vec_zlib(self.0.as_bytes(), LEVEL), formatter)
    }
}

impl FromStr for SharedProgram {
    type Err = Refusal;

    fn from_str(value: &str) -> Result<Self, Refusal> {
        let source = || {
            let packed = BASE32_DNSSEC.decode(value.trim().as_bytes()).ok()?;
            let bytes = decompress_to_vec_zlib_with_limit(&packed, Self::MOST_BYTES + 1).ok()?;
            Self::new(String::from_utf8(bytes).ok()?)
        };
        source().ok_or(Refusal::NotAProgram)
    }
}
