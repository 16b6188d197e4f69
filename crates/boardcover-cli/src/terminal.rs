//! Writing other people's text, such as a file's name or a program's output, so that it stays text.

use std::io::{self, Write};

/// `text` with each control character but a line break spelt as JSON spells it, so that it cannot
/// move the cursor or change the colours.
pub(crate) fn escaped(text: &str) -> String {
    let spell = |c: char| {
        if c.is_control() && c != '\n' { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }
    };
    text.chars().map(spell).collect()
}

/// Standard output for verdicts. It takes no notice of a closed pipe, which must not turn a wrong
/// answer's exit code into a success.
pub(crate) struct VerdictOutput;

impl Write for VerdictOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match io::stdout().write_all(escaped(&String::from_utf8_lossy(bytes)).as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
