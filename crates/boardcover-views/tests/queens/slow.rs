use boardcover_views::queens::slow::quicker_question;

use crate::problem;

fn offer(words: &str, queens: u32) -> Option<String> {
    quicker_question(&problem(words), queens, 2).map(|it| format!("{} {}", it.size, it.queens))
}

#[test]
fn a_count_of_days_gets_a_smaller_question_of_the_same_kind() {
    for (words, queens) in
        [("32", 32), ("32", 24), ("32", 17), ("24x32 r1c1", 22), ("20 attacks", 14)]
    {
        let asked = problem(words);
        let offered = quicker_question(&asked, queens, 2).expect(words);
        let (from, to) = (asked.size(), offered.size);
        assert!(to.rows() < from.rows() && to.cols() < from.cols(), "{words}: {to}");
        assert_eq!(to.rows().cmp(&to.cols()), from.rows().cmp(&from.cols()), "{words}: {to}");
        assert_eq!(offered.queens == to.rows(), queens == from.rows(), "N queens stay N queens");
        let kind = if asked.allows_attacks() { "attacks" } else { "" };
        assert_eq!(offer(&format!("{to} {kind}"), offered.queens), None, "{to} is quick itself");
    }
}

#[test]
fn counts_that_end_within_hours_get_none() {
    for (words, queens) in
        [("8", 5), ("17", 14), ("19", 11), ("20", 20), ("32", 9), ("32 attacks", 1004)]
    {
        assert_eq!(offer(words, queens), None, "{queens} on {words}");
    }
}
