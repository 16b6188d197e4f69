//! The four searches as plain recursions over lists of squares, noting a line for each step.

use boardcover::{Size, Square, queens::controls};
use boardcover_views::queens::steps::{Finding, Method, SearchEvent};

pub(crate) struct Reference {
    size: Size,
    wanted: usize,
    queens: Vec<Square>,
    steps: Vec<String>,
}

impl Reference {
    pub(crate) fn steps(size: Size, wanted: u32, method: Method) -> Vec<String> {
        let steps = vec!["start".to_owned()];
        let mut search = Self { size, wanted: wanted as usize, queens: Vec::new(), steps };
        match method {
            Method::Pruned => search.pruned(Vec::new()),
            Method::Classic => search.classic(0),
            _ => search.by_row(0, method == Method::Textbook),
        }
        search.note("finish");
        search.steps
    }

    fn note(&mut self, step: impl ToString) {
        self.steps.push(step.to_string());
    }

    fn is_open(&self, square: Square) -> bool {
        !self.queens.iter().any(|&queen| controls(queen, square))
    }

    fn open(&self) -> Vec<Square> {
        self.size.squares().filter(|&square| self.is_open(square)).collect()
    }

    fn judge(&mut self) {
        let solved = self.queens.len() == self.wanted && self.open().is_empty();
        self.note(if solved { "solution" } else { "fail" });
    }

    fn with_queen(&mut self, square: Square, recurse: impl FnOnce(&mut Self)) {
        self.queens.push(square);
        self.note(format!("place {square}"));
        recurse(self);
        self.queens.pop();
        self.note(format!("lift {square}"));
    }

    fn by_row(&mut self, row: u32, stops_at_m: bool) {
        if self.queens.len() + ((self.size.rows() - row) as usize) < self.wanted {
            return self.note("cut");
        }
        if row == self.size.rows() || stops_at_m && self.queens.len() == self.wanted {
            return self.judge();
        }
        self.note(format!("row {row}"));
        self.note(format!("skip {row}"));
        self.by_row(row + 1, stops_at_m);
        self.note(format!("unskip {row}"));
        self.try_columns(row, |search| search.by_row(row + 1, stops_at_m));
    }

    fn try_columns(&mut self, row: u32, recurse: impl Fn(&mut Self)) {
        for square in (0..self.size.cols()).map(|col| Square::new(row, col)) {
            if self.is_open(square) {
                self.with_queen(square, &recurse);
            } else {
                self.note(format!("attacked {square}"));
            }
        }
    }

    fn classic(&mut self, row: u32) {
        if row == self.size.rows() {
            return self.note("solution");
        }
        self.note(format!("row {row}"));
        self.try_columns(row, |search| search.classic(row + 1));
    }

    fn pruned(&mut self, mut struck: Vec<Square>) {
        let open = self.open();
        if self.queens.len() == self.wanted || open.is_empty() {
            return self.judge();
        }
        let candidates = |square: Square| -> Vec<Square> {
            open.iter()
                .copied()
                .filter(|it| controls(*it, square) && !struck.contains(it))
                .collect()
        };
        let square = *open.iter().min_by_key(|&&it| (candidates(it).len(), it)).unwrap();
        let candidates = candidates(square);
        if candidates.is_empty() {
            return self.note("cut");
        }
        self.note(format!("square {square}"));
        for candidate in candidates {
            self.with_queen(candidate, |search| search.pruned(struck.clone()));
            struck.push(candidate);
        }
    }
}

/// An event in the reference's words.
pub(crate) fn describe(event: SearchEvent) -> String {
    match event {
        SearchEvent::Start => "start".into(),
        SearchEvent::Finish => "finish".into(),
        SearchEvent::Skip { row } => format!("skip {row}"),
        SearchEvent::Unskip { row } => format!("unskip {row}"),
        SearchEvent::Place { square } => format!("place {square}"),
        SearchEvent::Lift { square } => format!("lift {square}"),
        SearchEvent::Attacked { square, .. } => format!("attacked {square}"),
        SearchEvent::Examine { finding } => match finding {
            Finding::Solution => "solution".into(),
            Finding::Row { row } => format!("row {row}"),
            Finding::OpenSquare { square } => format!("square {square}"),
            Finding::TooFewRows { .. } | Finding::NoCandidate { .. } => "cut".into(),
            _ => "fail".into(),
        },
    }
}
