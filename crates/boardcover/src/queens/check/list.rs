//! Judging the placements of an answer.

use std::collections::{HashMap, HashSet};

use super::{
    Case, Fault, Flaw, Form, MOST_FAULTS, Mistake, Remark,
    mistakes::RowSearch,
    read::{Listed, NO_QUEEN, Printed},
};
use crate::{
    Square, Squares,
    queens::{browse, conflicts, open_squares, rules::Line},
    symmetry::{Symmetry, symmetry_class},
};

/// The placements that are enough to tell how numbers are meant, and which mistakes would list them.
const SAMPLE: usize = 2000;

/// How a placement's numbers stand for squares.
#[derive(Clone, Copy)]
enum Convention {
    /// A column for each row, counted from `first`, with `empty` for a row that has no queen. The
    /// placement's number may come before them.
    Columns { first: i8, empty: i8 },
    /// A row and a column for each queen.
    Pairs { first: i8 },
}

impl Convention {
    fn all_for(form: Form, case: Case) -> Vec<Self> {
        let columns = [(1, 0), (0, -1), (1, -1), (0, case.size.cols() as i8)];
        let columns = columns.map(|(first, empty)| Self::Columns { first, empty }).to_vec();
        let pairs = vec![Self::Pairs { first: 1 }, Self::Pairs { first: 0 }];
        // With twice as many rows as queens, both ways take as many numbers.
        let or_else =
            |other: Vec<Self>| if case.size.rows() == case.queens * 2 { other } else { Vec::new() };
        match form {
            Form::Columns => [columns, pairs].concat(),
            Form::Pairs => [pairs, or_else(columns)].concat(),
            Form::Boards | Form::Squares => vec![pairs[0]],
        }
    }

    /// Puts the queens that are on the board in `queens`, in order, and says whether all are.
    fn squares(self, numbers: &[i8], case: Case, queens: &mut Vec<Square>) -> bool {
        let mut is_on_board = true;
        let mut add = |row: i32, col: i32| {
            let square = Square::new(row as u32, col as u32);
            is_on_board &= case.size.contains(square);
            queens.extend(case.size.check(square));
        };
        let spare = numbers.len().wrapping_sub(case.size.rows() as usize);
        match self {
            Self::Columns { .. } if spare > 1 => return false,
            Self::Columns { first, empty } => {
                let rows = (0..)
                    .zip(&numbers[spare..])
                    .filter(|&(_, &col)| col != empty && col != NO_QUEEN);
                rows.for_each(|(row, &col)| add(row, i32::from(col) - i32::from(first)));
            }
            Self::Pairs { first } => {
                for pair in numbers.as_chunks::<2>().0 {
                    let [row, col] = pair.map(|number| i32::from(number) - i32::from(first));
                    add(row, col);
                }
            }
        }
        queens.sort_unstable();
        is_on_board
    }
}

/// The placements of an answer, judged one by one.
#[derive(Default)]
pub(super) struct PlacementList {
    /// The form that has most, and the place of its convention among those of that form.
    pub(super) notation: Option<(Form, usize)>,
    /// How many there are, in the form that has most.
    pub(super) length: u32,
    pub(super) faults: Vec<Fault>,
    pub(super) fault_count: u32,
    /// The line of a faulty one that may be from a log, since those of another label are right.
    pub(super) guess: Option<u32>,
    /// The first few, as they were meant.
    pub(super) sample: Vec<Squares>,
    /// Each different valid one, with its line and label.
    valid: HashMap<Box<[u16]>, (u32, Form, u32)>,
    repeats: u32,
    /// How many are invalid only in leaving a square open.
    open: u32,
    /// How many have queens that attack each other, and along which lines.
    clashes: (u32, Vec<Line>),
}

impl PlacementList {
    pub(super) fn judge(printed: &Printed, case: Case, usual: Option<(Form, usize)>) -> Self {
        let (search, mut queens) = (RowSearch { case, mistake: None }, Vec::new());
        // Numbers that only count the columns, above placements of another form, are a heading.
        let is_plain = |(listed, numbers): &(&Listed, &[i8])| {
            listed.form == Form::Columns && numbers.len() == case.size.rows() as usize
        };
        let has_other_form = !printed.placements().all(|it| is_plain(&it));
        let is_heading = |it: &(&Listed, &[i8])| {
            has_other_form
                && is_plain(it)
                && it.1.windows(2).all(|it| it[1].wrapping_sub(it[0]) == 1)
        };
        let placements = || printed.placements().filter(|it| !is_heading(it));
        let convention_of = |form: Form| {
            let misfits = |convention: &Convention| {
                let (mut queens, mut misfits) = (Vec::new(), 0);
                for (_, numbers) in placements().filter(|(it, _)| it.form == form).take(SAMPLE) {
                    queens.clear();
                    let is_on_board = convention.squares(numbers, case, &mut queens);
                    let tests = [
                        is_on_board,
                        queens.len() == case.queens as usize,
                        search.accepts(&queens),
                    ];
                    misfits += tests.iter().filter(|passes| !**passes).count();
                }
                misfits
            };
            // Numbers with nothing to pair them are pairs only if there are two for each queen.
            let are_pairs = || {
                placements().any(|(it, numbers)| {
                    it.form == form && numbers.len() == case.queens as usize * 2
                })
            };
            let is_possible = |it: &Convention| {
                form != Form::Columns || matches!(it, Convention::Columns { .. }) || are_pairs()
            };
            let all = || {
                Convention::all_for(form, case)
                    .into_iter()
                    .enumerate()
                    .filter(|(_, it)| is_possible(it))
            };
            let known = all().find(|&(at, _)| usual == Some((form, at)));
            known.or_else(|| all().min_by_key(|(_, it)| misfits(it))).expect("there is one")
        };
        let (mut list, mut conventions) = (Self::default(), HashMap::new());
        // For each label, the line of its first faulty placement.
        let mut labels: HashMap<(Form, u32), Option<u32>> = HashMap::new();
        for (&Listed { line, form, label, .. }, numbers) in placements() {
            let ((way, convention), length) =
                conventions.entry(form).or_insert_with(|| (convention_of(form), 0));
            *length += 1;
            if *length > list.length {
                (list.notation, list.length) = (Some((form, *way)), *length);
            }
            queens.clear();
            let is_on_board = convention.squares(numbers, case, &mut queens);
            let is_twice = queens.windows(2).any(|pair| pair[0] == pair[1]);
            let is_valid = is_on_board && !is_twice && search.accepts(&queens);
            let mut first = None;
            if is_valid {
                // One that is printed again in another label is shown twice, not found twice.
                let entry = list.valid.entry(key(case, &queens));
                let entry = entry
                    .and_modify(|it| first = Some(*it).filter(|it| (it.1, it.2) == (form, label)));
                entry.or_insert((line, form, label));
            }
            let first_fault = labels.entry((form, label)).or_default();
            *first_fault = first_fault.or((!is_valid).then_some(line));
            if is_on_board && !is_valid && queens.len() == case.queens as usize {
                list.note_flaw(case, &queens);
            }
            list.repeats += u32::from(first.is_some());
            list.fault_count += u32::from(!is_valid || first.is_some());
            if list.faults.len() < (list.fault_count as usize).min(MOST_FAULTS) {
                let queens: Squares = queens.clone().into();
                let flaw = match first {
                    Some((first, ..)) => Flaw::Repeat { first },
                    None if !is_on_board => Flaw::OffBoard,
                    None => flaw_of(case, &queens),
                };
                list.faults.push(Fault { flaw, line: Some(line), case, queens: Some(queens) });
            }
            if list.sample.len() < SAMPLE {
                list.sample.push(queens.clone().into());
            }
        }
        let has_right_label = labels.values().any(Option::is_none);
        list.guess = labels.into_values().flatten().min().filter(|_| has_right_label);
        list
    }

    fn note_flaw(&mut self, case: Case, queens: &[Square]) {
        let lines =
            conflicts(queens).filter(|_| !case.attacks).filter_map(|(a, b)| Line::between(a, b));
        let mut lines = lines.peekable();
        *if lines.peek().is_some() { &mut self.clashes.0 } else { &mut self.open } += 1;
        for line in lines {
            if !self.clashes.1.contains(&line) {
                self.clashes.1.push(line);
            }
        }
    }

    /// What all the faulty placements have in common, if there are any.
    pub(super) fn shared_flaw(&self) -> Option<Remark> {
        let (clashing, lines) = &self.clashes;
        let is_diagonal = |line: &Line| matches!(line, Line::Diagonal | Line::AntiDiagonal);
        match (self.fault_count, &lines[..]) {
            (0, _) => None,
            (all, _) if all == self.repeats => Some(Remark::OnlyRepeats),
            (all, _) if all == self.open => Some(Remark::OnlyOpen),
            (all, _) if all != *clashing => None,
            (_, &[line]) => Some(Remark::Clashes { line: Some(line) }),
            _ => lines.iter().all(is_diagonal).then_some(Remark::Clashes { line: None }),
        }
    }

    /// How many different valid placements there are.
    pub(super) fn distinct(&self) -> u64 {
        self.valid.len() as u64
    }

    /// A placement that is not listed, if one is found in time.
    pub(super) fn missing(
        &self,
        case: Case,
        out_of_time: &mut dyn FnMut() -> bool,
    ) -> Option<Squares> {
        let parts = browse::parts(&case.problem(), case.queens, None);
        parts.take_while(|_| !out_of_time()).find_map(|part| {
            let mut missing = None;
            part.for_each(&mut |queens| {
                if missing.is_none() && !self.valid.contains_key(&key(case, queens)) {
                    missing = Some(queens.to_vec().into());
                }
            });
            missing
        })
    }

    /// The mistakes that would list these placements, perhaps with the board turned over.
    pub(super) fn suspects(&self, case: Case, has_total: bool) -> Vec<Mistake> {
        let would_list = |mistake: &Mistake| {
            let search = RowSearch { case, mistake: Some(*mistake) };
            let accepts_all = |symmetry: Symmetry| {
                let image = |queens: &Squares| {
                    queens.iter().map(|&it| symmetry.apply(case.size, it)).collect::<Squares>()
                };
                self.sample.iter().all(|queens| search.accepts(&image(queens)))
            };
            let has_copies = mistake.copies(case) != Some(1);
            let class = |queens: &Squares| symmetry_class(case.size, queens).swap_remove(0);
            let is_one_of_each_class =
                || self.sample.iter().map(class).collect::<HashSet<_>>().len() == self.sample.len();
            (has_copies == (self.repeats > 0) || (has_copies && (has_total || self.length == 0)))
                && Symmetry::all(case.size).any(accepts_all)
                && (*mistake != Mistake::Unique || is_one_of_each_class())
        };
        Mistake::ALL.iter().copied().filter(would_list).collect()
    }
}

fn key(case: Case, queens: &[Square]) -> Box<[u16]> {
    queens.iter().map(|&queen| case.size.index_of(queen) as u16).collect()
}

/// Why `queens`, which are on the board, are no placement.
fn flaw_of(case: Case, queens: &[Square]) -> Flaw {
    let attack = conflicts(queens).next().filter(|_| !case.attacks);
    match (attack, open_squares(case.size, queens).next()) {
        _ if queens.len() != case.queens as usize => Flaw::WrongNumber,
        (Some((a, b)), _) => Flaw::Attack { pair: [a, b] },
        (None, Some(square)) => Flaw::Open { square },
        (None, None) => Flaw::WrongNumber,
    }
}
