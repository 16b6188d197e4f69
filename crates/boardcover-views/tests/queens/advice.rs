use boardcover::{
    Squares,
    queens::{Problem, browse::request::BrowseCache},
};
use boardcover_views::queens::advice::{Advice, AdviceSearch, Stuck};

use crate::problem;

/// In the shortest slices, so that every pause is taken.
fn advice(problem: &Problem, queens: u32, positions: &[&str]) -> Advice {
    let mut earlier: Vec<_> =
        positions.iter().map(|it| Squares::parse(it, problem.size()).unwrap()).collect();
    let stuck = Stuck { problem: problem.clone(), queens, placed: earlier.remove(0), earlier };
    let (mut search, mut cache) = (AdviceSearch::default(), BrowseCache::default());
    let mut looks = (1..).map(|look| look % 50 == 0);
    loop {
        if let Some(advice) = search.run(&stuck, &mut cache, &mut || looks.next().unwrap()) {
            return advice;
        }
    }
}

#[test]
fn it_undoes_to_the_last_position_that_can_be_finished() {
    let positions = ["r1c2-r2c4-r4c1", "r1c2-r4c1", "r1c2", ""];
    assert_eq!(advice(&problem("4"), 4, &positions), Advice::Undo { moves: 2 });
}

#[test]
fn without_a_history_it_keeps_the_queens_that_can_stay() {
    let Advice::Keep { queens } = advice(&problem("4"), 4, &["r1c1-r2c4-r3c1"]) else { panic!() };
    assert_eq!(queens.to_string(), "r2c4-r3c1");
}

#[test]
fn it_offers_the_nearest_m_that_works() {
    let problem = problem("6");
    for tried in [0, 2, 3, 7, 30] {
        let works =
            (1..=6).filter(|&m| !boardcover::queens::textbook::placements(&problem, m).is_empty());
        let works_with = works.min_by_key(|m| m.abs_diff(tried));
        assert_eq!(advice(&problem, tried, &[""]), Advice::Impossible { works_with });
    }
}
