//! A program in a link, and traces, which come from beside a program that nobody trusts.

use boardcover::{Square, judge::TestCase};
use boardcover_views::{
    code::SharedProgram,
    follow::{BoardReading, Following, replay::Replay},
    link,
    task::{Sliced, Task, Worker},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{from_value, json, to_value};

const TEXTS: [&str; 14] = [
    "f(a)",
    "g",
    "a",
    "b",
    "0",
    "1",
    "2",
    "-2147483648",
    "true",
    "[1,0]",
    "[[0,0],[0,1]]",
    "[[1,1],[1,1]]",
    r#"{"map":[[[2147483647,0],3]]}"#,
    "not JSON",
];

#[test]
fn a_program_past_the_limit_is_refused() {
    let source = |bytes| SharedProgram::new("#".repeat(bytes));
    assert!(source(SharedProgram::MOST_BYTES + 1).is_none());
    let longest = source(SharedProgram::MOST_BYTES).unwrap().to_string();
    assert_eq!(link::read(&[("view", "code"), ("program", &longest)], &["en"]).error, None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_link_carries_any_program(source in any::<String>()) {
        let written = SharedProgram::new(source.clone()).unwrap().to_string();
        prop_assert!(written.chars().all(|it| it.is_ascii_alphanumeric()));
        prop_assert_eq!(written.to_uppercase().parse::<SharedProgram>().unwrap().into_source(), source);
    }

    #[test]
    fn any_trace_can_be_followed_and_replayed(
        events in prop::collection::vec((0..5, -1..15, -1..15), 0..200),
        queens in prop::option::of(1..3u32),
        mishap in prop::sample::select(vec![None, Some("index"), Some("crash"), Some("recursion"), Some("endless")]),
        output in prop::sample::select(vec!["0", "1", "1 1\n1 1\n"]),
        has_failed in any::<bool>(),
    ) {
        let bytes: Vec<u8> = events.iter().flat_map(|&(kind, a, b): &(i32, i32, i32)| [kind, a, b]).flat_map(i32::to_le_bytes).collect();
        let recording = json!({ "events": bytes, "texts": TEXTS, "isCut": false });
        let case = TestCase { side: 2, queens, hole: queens.is_none().then_some(Square::new(0, 0)) };
        let run = json!({ "case": case, "recording": recording, "output": output, "mishap": mishap });
        let source = "if a[b + 1] in b: f(a)\n".repeat(9);
        let task: Following = from_value(json!({ "source": source, "run": run, "hasFailed": has_failed })).unwrap();
        let worker = &mut Worker { cache: &mut Default::default(), out_of_time: &mut || false };
        let Sliced::Done(followed) = task.run(worker).unwrap() else { panic!("it takes one slice") };
        let followed = to_value(followed).unwrap();
        prop_assert!(has_failed || followed["explanation"].is_null());

        let reading: Option<BoardReading> = from_value(followed["readings"][0].clone()).unwrap();
        let replay = Replay::new(from_value(recording).unwrap(), case);
        replay.tree(reading.as_ref());
        prop_assert!((0..replay.step_count()).all(|at| replay.step(at, reading.as_ref()).is_some()));
    }
}
