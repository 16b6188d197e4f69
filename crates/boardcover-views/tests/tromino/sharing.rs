use boardcover::{
    Square,
    tromino::{
        Tiling,
        check::{Question, Report, check},
    },
};
use boardcover_views::tromino::check::SharedGrid;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::board;

fn report(text: &str) -> Report {
    check(text, Question::default()).expect(text)
}

/// A tiling with one square relabelled.
fn grids() -> impl Strategy<Value = Vec<Vec<u32>>> {
    (2..=5u32, 0..4u32, 0..4usize, 0..30u32).prop_map(|(k, hole, col, label)| {
        let tiling = Tiling::new(board(1 << k, 1 << k, Some(Square::new(hole, 1)))).unwrap();
        let mut rows: Vec<_> = tiling.grid().unwrap().rows().map(<[u32]>::to_vec).collect();
        rows[2][col] = label;
        rows
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_link_value_panics_the_reader(parts in vec(select(&["1", "2", "0", "-", "-", "r", "z", "n", "u", "3c", "d800", "é"][..]), 0..20)) {
        if let Ok(grid) = parts.concat().parse::<SharedGrid>() {
            let _ = check(&grid.text(), Question::default());
            prop_assert_eq!(grid.to_string().parse::<SharedGrid>().map(|again| again.text()), Ok(grid.text()));
        }
    }

    #[test]
    fn a_shared_grid_keeps_its_faults(mut rows in grids(), short in 0..64usize, hole in select(&["0", "-1", "#", "", "<", "空"][..])) {
        rows.get_mut(short).map(Vec::pop);
        let label = |&number: &u32| if number == 0 { hole.to_owned() } else { number.to_string() };
        let lines: Vec<_> = rows.iter().map(|row| row.iter().map(label).collect::<Vec<_>>().join(",")).collect();
        let original = report(&lines.join("\n"));
        let value = SharedGrid::of(&original).unwrap().to_string();
        prop_assert!(value.split('-').all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric())));
        let shared = report(&value.parse::<SharedGrid>().unwrap().text());
        prop_assert!(shared.rows().eq(original.rows()), "{}", value);
        prop_assert_eq!(shared.verdict(), original.verdict());
    }
}

#[test]
fn a_link_carries_listed_pieces_and_at_most_32_rows() {
    let overlapping = report("2 3 3\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n4 4 1");
    assert_eq!(
        report(&SharedGrid::of(&overlapping).unwrap().text()).verdict(),
        overlapping.verdict()
    );
    assert_eq!(SharedGrid::of(&report(&("7 ".repeat(33) + "\n").repeat(33))), None);
    assert!(["7-7"; 33].join("r").parse::<SharedGrid>().is_err());
}
