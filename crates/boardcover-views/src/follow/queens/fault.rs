//! The first position that a program counts wrongly, or else a placement that it does not count.

use boardcover::{
    Square,
    queens::{Problem, controls, rules::open_squares, textbook},
};

use super::{
    Counting,
    evidence::{Arrival, Course, tests_in},
    is_legal, is_on_board, squares,
};
use crate::follow::{
    Spot,
    explanation::{Clause, Explanation, Fact, ProgramFault},
    sharing::shared_counter,
};

/// The textbook's search lists the placements up to this side in a moment.
const LARGEST_LISTED_SIDE: u32 = 8;

fn spot(square: Square) -> Spot {
    (square.row as i32, square.col as i32)
}

pub(super) fn sorted(queens: &[Spot]) -> Vec<Spot> {
    let mut queens = queens.to_vec();
    queens.sort_unstable();
    queens
}

/// `line` is the one that counts.
pub(super) fn first(
    course: &Course,
    counted: &[Counting],
    line: Option<u32>,
) -> Option<Explanation> {
    let wrong = (0..counted.len())
        .find_map(|at| wrongly_counted(course, &counted[at], &counted[..at], line?));
    wrong.or_else(|| missed(course, counted))
}

fn wrongly_counted(
    course: &Course,
    (step, queens): &Counting,
    earlier: &[Counting],
    line: u32,
) -> Option<Explanation> {
    let (study, step) = (course.study, *step);
    let (trace, side, wanted) = (&study.trace, study.case.side as i32, study.case.queens?);
    let path = course.path(queens, step);
    let in_order: Vec<Spot> = path.iter().map(|it| it.queen).collect();
    let counts = |fact| Clause { fact, line, step };

    if let Some(at) = (0..path.len()).find(|&at| !is_legal(&in_order[..=at], side)) {
        // Queens that arrive together have been handed over, by a search that placed them earlier.
        let is_alone = |path: &[Arrival]| at == 0 || path[at - 1].placed < path[at].placed;
        let earlier =
            || Some(course.path(&in_order[..=at], course.stay(&sorted(&in_order[..=at]))?.start));
        let path = if is_alone(&path) { path } else { earlier().unwrap_or(path) };
        let (queen, placed, is_alone) = (path[at].queen, path[at].placed, is_alone(&path));
        // A search through combinations has all its queens first, and tests them afterwards.
        let is_tested_later = path[at].tried == placed && !path[at].is_only_tried;
        let tests = if is_tested_later {
            tests_in(course, course.first_question(placed..step), &path)
        } else if is_alone {
            tests_in(course, path[at].tried..placed, &path[..at])
        } else {
            Vec::new()
        };
        if !is_on_board(queen, side) {
            let tried = Clause::before(trace, path[at].tried, Fact::LastTried { square: queen });
            return Some(Explanation::new(
                ProgramFault::Open,
                vec![queen],
                [counts(Fact::CountsOffBoard { queen }), tried],
            ));
        }
        let on_board = squares(&Vec::from_iter(path[..=at].iter().map(|it| it.queen)));
        let attacker = spot(*on_board.iter().find(|&&it| controls(it, on_board[at]))?);
        let fact = Fact::GoesOn { queen, attacker };
        let goes_on = if path[at].is_only_tried || is_tested_later || !is_alone {
            counts(fact)
        } else {
            Clause::before(trace, placed, fact)
        };
        return Some(Explanation::new(
            ProgramFault::Attacked,
            vec![queen],
            [goes_on].into_iter().chain(tests),
        ));
    }
    let last = path.last();
    let open = open_squares(study.case.size(), &squares(queens)).next().map(spot);
    let fact = match open {
        _ if queens.len() != wanted as usize => {
            Fact::CountsOtherNumber { queens: in_order, wanted }
        }
        Some(square) => Fact::CountsOpen { queens: in_order, square },
        None => {
            let (before, others) = earlier.iter().find(|it| sorted(&it.1) == sorted(queens))?;
            let others = course.path(others, *before).iter().map(|it| it.queen).collect();
            let clauses = [
                counts(Fact::CountsAgain { queens: in_order }),
                Clause { fact: Fact::CountedBefore { queens: others }, line, step: *before },
                Clause::before(trace, last?.placed, Fact::PlacedLast { queen: last?.queen }),
            ];
            return Some(Explanation::new(ProgramFault::Repeat, Vec::new(), clauses));
        }
    };
    let tests = tests_in(course, last.map_or(0, |it| it.placed)..step + 1, &path);
    Some(Explanation::new(
        ProgramFault::Open,
        Vec::from_iter(open),
        [counts(fact)].into_iter().chain(tests),
    ))
}

fn missed(course: &Course, counted: &[Counting]) -> Option<Explanation> {
    let (study, trace) = (course.study, &course.study.trace);
    let problem =
        Problem::new(study.case.size()).ok().filter(|_| study.case.side <= LARGEST_LISTED_SIDE)?;
    let mut all = textbook::placements(&problem, study.case.queens?)
        .into_iter()
        .map(|it| Vec::from_iter(it.iter().copied().map(spot)));
    let wanted = all.find(|placement| counted.iter().all(|it| sorted(&it.1) != *placement))?;

    // A search takes the queens of a placement by rows or by columns, from either end.
    let orders: [fn(&Spot) -> i32; 4] = [|it| it.0, |it| it.1, |it| -it.0, |it| -it.1];
    let longest_start = |order| {
        let mut queens = wanted.clone();
        queens.sort_by_key(order);
        let (length, stay) = (0..=queens.len())
            .rev()
            .find_map(|length| Some((length, course.stay(&sorted(&queens[..length]))?)))?;
        Some((length, stay, queens))
    };
    let (length, stay, queens) = orders
        .into_iter()
        .filter(|&order| course.goes_by(order))
        .filter_map(longest_start)
        .rev()
        .max_by_key(|it| it.0)?;
    let (standing, path) = (queens[..length].to_vec(), course.path(&queens[..length], stay.start));
    let explain = |squares, first, others: Vec<Clause>| {
        Some(Explanation::new(ProgramFault::Missed, squares, [first].into_iter().chain(others)))
    };

    let Some(&square) = queens.get(length) else {
        let end = course.last_decision(stay.clone());
        let first = Clause::at(trace, end, Fact::NotCounted { queens: wanted });
        return explain(Vec::new(), first, tests_in(course, stay, &path));
    };
    if let Some(test) = course.trial(&sorted(&standing), square) {
        let first = Clause::at(
            trace,
            course.last_decision(test.clone()),
            Fact::Refuses { wanted, standing, square },
        );
        return explain(vec![square], first, tests_in(course, test, &path));
    }
    let end = course.last_decision(stay.clone());
    let last_tried = course
        .last_tried(&sorted(&standing))
        .map(|(step, square)| Clause::before(trace, step, Fact::LastTried { square }));
    let shared =
        course.column.as_ref().and_then(|name| shared_counter(trace, name, stay.start + 1));
    let others = shared.into_iter().chain(last_tried).chain(
        tests_in(course, stay.start..end + 1, &path)
            .into_iter()
            .filter(|it| matches!(it.fact, Fact::Leftover { .. })),
    );
    explain(
        vec![square],
        Clause::at(trace, end, Fact::NeverPlaces { wanted, standing, square }),
        others.collect(),
    )
}
