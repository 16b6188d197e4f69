use boardcover::queens::browse;
use proptest::prelude::*;

use crate::{brute_force, questions::questions, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_order_holds_each_placement_once((problem, queens) in questions()) {
        let mut all: Vec<_> = browse::placements(&problem, queens).map(|it| it.to_vec()).collect();
        all.sort();
        prop_assert_eq!(all, brute_force::placements(&problem, queens));
    }
}
