use boardcover_views::queens::slow::quicker_question;

use crate::problem;

fn offer(words: &str, queens: u32) -> Option<String> {
    quicker_question(&problem(words), queens, 2).map(|it| format!("{} {}", it.size, it.queens))
}

#[test]
fn a_count_of_days_gets_a_smaller_question_of_the_same_kind() {
    let offers = [("32", 32), ("32", 24), ("32", 17), ("24x32 r1c1", 22), ("20 attacks", 14)]
        .map(|(words, queens)| offer(words, queens).unwrap_or_default());
    assert_eq!(offers, ["16 16", "14 11", "16 9", "12x16 11", "10 7"]);
}

#[test]
fn counts_that_end_within_hours_get_none() {
    for (words, queens) in
        [("8", 5), ("17", 14), ("19", 11), ("20", 20), ("32", 9), ("32 attacks", 1004)]
    {
        assert_eq!(offer(words, queens), None, "{queens} on {words}");
    }
}
