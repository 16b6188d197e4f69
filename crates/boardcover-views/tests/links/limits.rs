//! Each limit, from both sides.

use crate::{pairs, read};

/// `start` ends in a parameter that takes `within`, and refuses `beyond` for `cause`.
#[track_caller]
fn assert_limit(start: &str, within: &str, beyond: &str, cause: &str) {
    assert_eq!(read(&pairs(&format!("{start}={within}"))).error, None);
    let fragment = format!("{start}={beyond}");
    let (param, _) = *pairs(&fragment).last().unwrap();
    let reading = read(&pairs(&fragment));
    let error = reading.error.expect(&fragment);
    assert_eq!((error.param.name, &error.cause.to_string()[..]), (param, cause));
    assert!(reading.written.contains(&(param, beyond.to_owned())), "{fragment} lost its bad value");
}

#[test]
fn queens() {
    for view in ["solve", "steps", "play", "table"] {
        let n = format!("view={view}&n");
        assert_limit(&n, "32", "33", "the limit is 32 × 32");
        assert_limit(&n, "1x32", "1x33", "the limit is 32 × 32");
        assert_limit(&n, "1", "0", "the least allowed is 1");
    }
    assert_limit("m", "1024", "1025", "the limit is 1024");
    assert_limit("m", "0", "-1", "it is negative");
    assert_limit("with", "r8c8", "r8c9", "r8c9 is off the 8 × 8 board");
    assert_limit("view=table&upto", "32", "33", "the limit is 32");
    assert_limit("view=table&upto", "1", "0", "the least allowed is 1");
}

#[test]
fn tromino_boards() {
    for view in ["solve", "steps"] {
        let [k, n] = ["k", "n"].map(|name| format!("puzzle=tromino&view={view}&{name}"));
        assert_limit(&k, "30", "31", "the limit is 30");
        assert_limit(&k, "0", "-1", "it is negative");
        assert_limit(&n, "1073741824", "2147483648", "the limit is 1073741824 × 1073741824");
    }
    assert_limit("puzzle=tromino&n", "4096x4095", "4096x4097", "the limit is 4096 × 4096");
    assert_limit("puzzle=tromino&n", "8192", "8191", "the limit is 4096 × 4096");
    let not_a_power = "the board must be a square whose side is a power of 2";
    assert_limit("puzzle=tromino&view=steps&n", "16", "16x8", not_a_power);
    assert_limit("puzzle=tromino&view=play&n", "16", "16x17", "the limit is 16 × 16");
    assert_limit("puzzle=tromino&view=play&k", "4", "5", "the limit is 16 × 16");
    assert_limit("puzzle=tromino&view=check&n", "1024", "1025x2", "the limit is 1024 × 1024");
    assert_limit("puzzle=tromino&view=check&k", "10", "11", "the limit is 1024 × 1024");
}

#[test]
fn what_is_on_a_tromino_board() {
    assert_limit("puzzle=tromino&hole", "r8c8", "r9c8", "r9c8 is off the 8 × 8 board");
    assert_limit("puzzle=tromino&n=16&zoom", "400", "401", "the limit is 400");
    assert_limit("puzzle=tromino&zoom", "100", "99", "the least allowed is 100");
    assert_limit("puzzle=tromino&at", "r8c8-99-99", "r8c8-99-100", "the limit is 99");
    assert_limit("puzzle=tromino&view=steps&levels=1&step", "7", "8", "the trace ends at step 7");
    let grid = |rows, cols| vec![vec!["7"; cols].join("-"); rows].join("r");
    for beyond in [grid(33, 32), grid(32, 33)] {
        let start = "puzzle=tromino&view=check&grid";
        assert_limit(start, &grid(32, 32), &beyond, "the limit is 32 × 32");
    }
}
