//! The usual N-queens counter, with three bitmasks and mirror symmetry, as a yardstick for M = N.

fn count(all: u32, cols: u32, left: u32, right: u32, mut choices: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut total = 0;
    while choices != 0 {
        let queen = choices & choices.wrapping_neg();
        choices ^= queen;
        let (cols, left, right) = (cols | queen, (left | queen) << 1, (right | queen) >> 1);
        total += count(all, cols, left, right, all & !(cols | left | right));
    }
    total
}

fn main() {
    let side: u32 = std::env::args().nth(1).and_then(|text| text.parse().ok()).expect("give N");
    let starting_in = |choices| count((1 << side) - 1, 0, 0, 0, choices);
    let (half, middle) = ((1 << (side / 2)) - 1, (side % 2) << (side / 2));
    println!("{}", 2 * starting_in(half) + starting_in(middle));
}
