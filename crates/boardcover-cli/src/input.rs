//! Bytes as text, the same for every command.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-8 unless a byte order mark says otherwise, with U+FFFD for any byte that does not fit.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}
