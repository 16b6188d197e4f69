//! Verdicts in a few words, for logs. The command and the page word them in full from the data.

use std::fmt::{Display, Formatter, Result};

use super::{Fault, Mistake, Reading, Remark, Verdict};

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Self { size, hole, pieces, faults, .. } = self;
        let word = if self.is_valid() { "Valid" } else { "Wrong" };
        let hole = hole.map_or("no hole".to_owned(), |hole| format!("hole {hole}"));
        let plural = if *pieces == 1 { "" } else { "s" };
        write!(out, "{word}: {} × {}, {hole}, {pieces} piece{plural}.", size.rows(), size.cols())?;
        faults.iter().try_for_each(|fault| write!(out, "\n- {fault}"))
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "{}:", format!("{} {}", <&str>::from(&self.cause), self.label).trim_end())?;
        self.squares.iter().try_for_each(|square| write!(out, " {square}"))
    }
}

impl Display for Mistake {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(self.name())
    }
}

impl Display for Remark {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(self.into())
    }
}

impl Display for Reading {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "Read lines {} to {} as {:?}.", self.first_line, self.last_line, self.form)
    }
}
