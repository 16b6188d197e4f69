use boardcover::{
    Count, Square, Squares,
    queens::{count, textbook},
};
use boardcover_views::{
    queens::play::{self, Heat, QueensMarks, QueensPosition},
    scene::{Layer, Paint, Role, Scene, Surface},
};
use proptest::prelude::*;

use crate::{
    problem,
    questions::{questions, squares},
    seeded,
};

const SURFACE: Surface = Surface { width: 600.0, height: 600.0, pixel_ratio: 1.0 };

fn position(words: &str, queens: &str) -> QueensPosition {
    let problem = problem(words);
    QueensPosition::new(&problem, &Squares::parse(queens, problem.size()).unwrap()).unwrap()
}

fn labels(scene: &Scene, role: Role) -> Vec<&str> {
    let own = scene.layers.iter().filter_map(|layer| match layer {
        Layer::Labels { labels, paint, .. } if *paint == Paint::Role(role) => Some(labels),
        _ => None,
    });
    own.flatten().map(|label| label.text.as_str()).collect()
}

#[test]
fn fixed_queens_count_but_cannot_move() {
    let position = position("4 r1c2", "r1c2-r2c4");
    assert_eq!(position.start.fixed().to_string(), "r1c2-r2c4");
    assert_eq!(position.movable.to_string(), "r2c4");
    assert_eq!((position.open, position.is_won(position.start.fixed().len() as u32)), (3, false));
}

#[test]
fn the_text_shows_cover_and_then_heat() {
    let position = position("4", "r1c2-r2c4");
    let cover = "1 Q 2 2\n2 2 2 Q\n. 1 1 2\n. 2 . 1\n";
    assert_eq!(play::text(&position, &Heat::default()), cover);
    let heat = Heat(count::heat(&position.start, 4));
    let grid = "0 Q 0 0\n0 0 0 Q\n1 0 0 0\n0 0 1 0\n";
    assert_eq!(play::text(&position, &heat), format!("{cover}\n{grid}"));
}

#[test]
fn only_forbidden_attacks_are_drawn_as_conflicts() {
    let has_conflicts = |words| {
        let scene = play::scene(&position(words, "r1c1-r3c3"), &QueensMarks::default(), SURFACE);
        let bad = Paint::Role(Role::Bad);
        scene.layers.iter().any(|it| matches!(it, Layer::Stroke { paint, .. } if *paint == bad))
    };
    assert!(has_conflicts("8"));
    assert!(!has_conflicts("8 attacks"));
}

#[test]
fn large_counts_are_shortened_on_the_board() {
    let counts = ["0", "9999", "12999", "3456789", "999999999999999", "5000000000000000000000"];
    let heat = Heat(counts.iter().map(|count| count.parse().unwrap()).collect());
    let marks = QueensMarks { heat, ..Default::default() };

    let scene = play::scene(&position("2x3", ""), &marks, SURFACE);
    assert_eq!(labels(&scene, Role::PieceInk), ["9999", "12k", "3.4M", "999T", "5e21"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_best_square_keeps_the_most_completions(
        ((problem, queens), hand) in questions().prop_flat_map(|question| {
            let size = question.0.size();
            (Just(question), squares(size, 2))
        })
    ) {
        let position = QueensPosition::new(&problem, &hand).unwrap();
        let mut completions =
            textbook::placements(&problem.clone().up_to_symmetry(false).unwrap(), queens);
        completions.retain(|placement| hand.iter().all(|queen| placement.contains(queen)));
        prop_assert_eq!(count::count(&position.start, queens), completions.len() as u64);

        let through = |square: Square| completions.iter().filter(|it| it.contains(&square)).count();
        let free = problem.size().squares().filter(|it| !position.start.fixed().contains(it));
        let most = free.map(through).max().filter(|&most| most > 0);
        let range = Heat(count::heat(&position.start, queens)).range(problem.size());
        prop_assert_eq!(range.as_ref().map(|range| through(range.best)), most);
        prop_assert_eq!(range.map(|range| range.most), most.map(|most| Count::from(most as u64)));
    }
}
