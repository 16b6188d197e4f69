//! Bytes as text, the same for every command.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-8 unless a byte order mark says otherwise, with U+FFFD for any byte that does not fit.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}

/// All of `bytes`, unless the text is longer than so many mebibytes.
pub(crate) fn read_text(bytes: impl Read, mebibytes: usize) -> io::Result<String> {
    let mut text = Vec::new();
    decoded(bytes).take((mebibytes as u64 * 1024 * 1024) + 1).read_to_end(&mut text)?;
    if text.len() > mebibytes << 20 {
        return Err(io::Error::other(format!(
            "the text is too long: the limit is {mebibytes} MiB"
        )));
    }
    text.shrink_to_fit();
    String::from_utf8(text).map_err(io::Error::other)
}
