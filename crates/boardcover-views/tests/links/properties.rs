//! What holds for any link.

use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

use crate::read;

/// Each parameter, with values that suit some view, parted by `|`. Many are untidy.
const VALUES: &[(&str, &str)] = &[
    ("puzzle", "queens|tromino|Tromino "),
    ("view", "solve|steps|PLAY|table|check|learn"),
    ("n", "4|8|08|16|4x4|6 X 9|５×８|8*11"),
    ("k", "2|3|4|30"),
    ("m", "0|4|+5|MIN|1,024|N"),
    ("with", "|r1c2|R2C4, r1c2"),
    ("attacks", "|0|1"),
    ("unique", "|0|1"),
    ("queens", "|r1c2-r2c4-r3c1-r4c3|r4c3 r3c1 r2c4 r1c2"),
    ("hole", "None|r1c1|R2C3"),
    ("pieces", "|r4c4s1|R4C4S1,r1c4s3"),
    ("grid", "0-1r1-1|U23-n1Rz-007|1-1-4r2-3-1"),
    ("method", "exercise|Textbook|pruned|classic"),
    ("listing", "pseudo|CPP|python"),
    ("panels", "None|code|tree, Code|code-stack-tree-lines-totals"),
    ("levels", "|0|1"),
    ("step", "0|2|1,000|18446744073709551617"),
    ("upto", "1|10|32"),
    ("colour", "shape|depth|order|NEIGHBOURS"),
    ("numbers", "on|off|exercise"),
    ("zoom", "100|125|200"),
    ("at", "r1c1|r2c3-50-50|r4c4 0 99"),
    ("count", "|0|1"),
    ("lang", "en|zh-CN|ZH_tw|fr|"),
    ("theme", "light|Dark"),
    ("reveal", "0|1"),
    ("embed", "|0|1"),
];

const SCRAPS: &str = "0|1|2|9|32|4096|4294967295|4294967296|99999999999999999999|r|c|s|x|u|z|n|\
                      r1c1|r4294967295c4294967295|s1|s4|-|-|+|.|,| |×|８|棋|\0|<b>|min|none";

/// Parameters with different names. With `junk`, some values are random scraps.
fn links(junk: bool) -> impl Strategy<Value = Vec<(&'static str, String)>> {
    let parts = |text: &'static str| select(text.split('|').collect::<Vec<_>>());
    let each = VALUES.iter().map(|&(name, values)| {
        let scraps = vec(parts(SCRAPS), 0..5).prop_map(|scraps| scraps.concat());
        let value = (parts(values), scraps, 0..3).prop_map(move |(value, scraps, luck)| {
            (name, if junk && luck == 0 { scraps } else { value.to_owned() })
        });
        option::weighted(if matches!(name, "puzzle" | "view") { 0.9 } else { 0.4 }, value)
    });
    each.collect::<Vec<_>>().prop_map(|pairs| pairs.into_iter().flatten().collect())
}

fn json(link: &impl serde::Serialize) -> String {
    serde_json::to_string(link).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        max_global_rejects: 40_000,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn junk_never_panics_and_a_bad_value_is_kept(given in links(true)) {
        let reading = read(&given);
        prop_assert_eq!(reading.written[0].0, "puzzle");
        if let Some(error) = reading.error {
            let bad = (error.param.name, error.value);
            prop_assert!(given.contains(&bad) && reading.written.contains(&bad), "{:?}", bad);
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same(given in prop_oneof![links(false), links(true)]) {
        let reading = read(&given);
        let again = read(&reading.written);
        if reading.error.is_none() {
            prop_assert_eq!(json(&again), json(&reading));
            prop_assert_eq!(json(&read(&reading.values)), json(&reading));
        }
        prop_assert_eq!(&again.written, &reading.written);
        prop_assert_eq!(again.error.map(|it| it.param), reading.error.map(|it| it.param));
    }

    #[test]
    fn written_values_survive_chat_programs(given in links(false)) {
        let reading = read(&given);
        prop_assume!(reading.error.is_none());
        for (_, value) in reading.written {
            let is_plain = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            let ends_well = value.ends_with(|c: char| c.is_ascii_alphanumeric());
            prop_assert!(is_plain && ends_well, "{:?}", value);
        }
    }

    #[test]
    fn order_does_not_matter(
        (given, shuffled) in links(true).prop_flat_map(|it| (Just(it.clone()), Just(it).prop_shuffle())),
    ) {
        prop_assert_eq!(json(&read(&shuffled)), json(&read(&given)));
    }
}
