//! Marking a student's guesses, against the plain recursions and the finished tiling.

use boardcover::{
    Size, Square,
    queens::Problem,
    tromino::{Board, Tiling},
};
use boardcover_views::{
    ask::typed_count,
    queens::steps::{Method, Search, SearchMove, Walk},
    tromino::steps::{PieceMiss, StepOrder, Trace},
};

use crate::queens_reference::Reference;

#[test]
fn only_the_next_move_of_the_plain_recursion_is_right() {
    let size = Size::square(4).unwrap();
    let cases =
        [(3, Method::Textbook), (2, Method::Exercise), (3, Method::Pruned), (4, Method::Classic)];
    for (queens, method) in cases {
        let steps = Reference::steps(size, queens, method);
        let is_move = |line: &&String| {
            ["place", "skip", "lift", "unskip"].iter().any(|word| line.starts_with(word))
        };
        let search = Search::new(Problem::new(size).unwrap(), queens, method).unwrap();
        let mut walk = Walk::new(&search);
        for step in 0..steps.len() {
            let later: Vec<&String> = steps[step + 1..].iter().filter(is_move).collect();
            assert_eq!(walk.clone().moves_left(10).len(), later.len().min(10));
            let picks = size.squares().map(|square| SearchMove::Place { square });
            for guess in picks.chain([SearchMove::Skip, SearchMove::BackUp]) {
                let expected = later.first().map(|next| match guess {
                    SearchMove::Place { square } => next.ends_with(&format!(" {square}")),
                    SearchMove::Skip => next.starts_with("skip"),
                    SearchMove::BackUp => next.starts_with("lift") || next.starts_with("unskip"),
                });
                let marked = walk.clone().mark(guess).map(|it| it.is_right);
                assert_eq!(marked, expected, "{method}, step {step}, {guess:?}");
            }
            walk.forward();
        }
    }
}

#[test]
fn pieces_are_asked_for_in_the_order_of_their_numbers() {
    let (size, hole) = (Size::square(8).unwrap(), Square::new(2, 5));
    let board = Board::new(size, Some(hole)).unwrap();
    let grid = Tiling::new(board).unwrap().grid().unwrap();
    let trace = Trace::new(board, StepOrder::DepthFirst).unwrap();
    let mut moment = trace.at(0).unwrap();
    let miss = |row, col| moment.mark(Square::new(row, col)).unwrap().miss;
    assert_eq!(
        [miss(3, 4), miss(0, 0)],
        [PieceMiss::TakenQuadrant, PieceMiss::OffCentre].map(Some)
    );
    for number in 1..=21 {
        assert_eq!(moment.moves_left(100), 22 - number);
        for square in size.squares() {
            assert_eq!(
                moment.mark(square).unwrap().miss.is_none(),
                grid.number_at(square) == number
            );
        }
        let marked = moment.mark(Square::new(7, 7)).unwrap();
        assert_eq!(marked.miss == Some(PieceMiss::OtherBoard), ![1, 17, 21].contains(&number));
        moment = trace.at(marked.step.to_u64().unwrap()).unwrap();
    }
    assert_eq!(moment.mark(hole), None);
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let ways =
        ["1408", " 1,408 ", "1 408", "1\u{202F}408", "1'408", "１，４０８", "1408。", "1, 408"];
    for typed in ways {
        assert_eq!(typed_count(typed), Some(1408u64.into()), "{typed}");
    }
    for typed in ["", "many", "14 08", "1.408", "1408.0", "1.4k", "-1408", "7 or 8", "1e3"] {
        assert_eq!(typed_count(typed), None, "{typed}");
    }
}
