//! The figure that a link shows.

use boardcover::queens::count::Job;
use boardcover_views::{
    figure::{FigureFormat, Progress, Undrawn},
    link,
};

/// The file, or the complaint, and how often drawing paused. A `hurried` slice is always late.
fn drawn(query: &str, format: FigureFormat, hurried: bool) -> (Result<String, String>, u32) {
    let params: Vec<_> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
    let link = link::read(&params, &["en"]);
    let (mut progress, mut pauses, mut is_late) = (Progress::default(), 0, || hurried);
    loop {
        match link.file(format, &mut progress, &mut is_late) {
            Err(Undrawn::Paused) => pauses += 1,
            Err(Undrawn::NeedsCount(problem, goal)) => {
                progress.record(Job::new(&problem, goal).solve());
            }
            file => return (file.map_err(|it| it.to_string()), pauses),
        }
        progress = serde_json::from_value(serde_json::to_value(progress).unwrap()).unwrap();
    }
}

fn text(query: &str) -> Result<String, String> {
    drawn(query, FigureFormat::Text, false).0
}

#[test]
fn pausing_changes_no_figure() {
    for query in ["n=7&m=min", "view=steps&n=6&m=4&step=3000", "puzzle=tromino&n=7&count=1"] {
        let (file, pauses) = drawn(query, FigureFormat::Svg, true);
        assert!(file.is_ok() && pauses > 0, "{query}");
        assert_eq!(file, drawn(query, FigureFormat::Svg, false).0, "{query}");
    }
}

#[test]
fn a_worksheet_has_no_answer() {
    assert_eq!(text("n=3&m=1").unwrap(), ". . .\n. Q .\n. . .\n");
    assert_eq!(text("n=3&m=1&reveal=0").unwrap(), ". . .\n. . .\n. . .\n");
    assert_eq!(text("puzzle=tromino&n=2&reveal=0").unwrap(), "# .\n. .\n");
    assert!(text("view=table&upto=8").unwrap().contains("6912"));
    assert!(!text("view=table&upto=8&reveal=0").unwrap().contains("6912"));
    let svg = |query| drawn(query, FigureFormat::Svg, false).0;
    assert_eq!(svg("n=3&m=1&queens=r2c2&reveal=0"), svg("n=3&m=1&reveal=0"));
}

#[test]
fn a_value_that_only_a_search_shows_to_be_bad_is_named() {
    for (query, start) in [
        ("n=4&m=min&queens=r1c2-r2c4-r3c1-r4c3", "bad queens"),
        ("view=steps&n=3&m=1&step=99999", "bad step"),
        ("puzzle=tromino&view=steps&k=30", "bad format"),
        ("view=learn", "bad view"),
        ("view=steps&attacks=1", "bad method"),
        ("puzzle=tromino&view=steps&hole=none", "bad hole"),
    ] {
        assert!(text(query).unwrap_err().starts_with(start), "{query}");
    }
}

#[test]
fn a_queen_in_the_middle_has_eight_lines() {
    let moves = |query| drawn(query, FigureFormat::Svg, false).0.unwrap().matches('M').count();
    assert_eq!(moves("n=3&m=1&lines=1") - moves("n=3&m=1"), 8);
}
