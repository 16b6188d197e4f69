//! Numbers that outgrow their columns by a digit, as `%3d` prints the pieces of 64 × 64.

use std::collections::{BTreeMap, HashSet};

/// The largest board that is judged by default. On larger ones, the cuts are seldom found.
const LONGEST_SIDE: usize = 64;

/// `text` with spaces between the numbers of the 2^k grid that has its line `line`.
///
/// This is a guess, which only a valid tiling bears out.
pub(in crate::tromino::check) fn spaced_out(text: &str, line: u32) -> Option<String> {
    let is_plain = |c: char| c.is_ascii_digit() || c == ' ' || c == '-';
    let is_row = |row: &&str| row.chars().all(is_plain) && !row.trim().is_empty();
    let end = line as usize + text.lines().skip(line as usize).take_while(is_row).count();
    let lines: Vec<&str> = text.lines().take(end).collect();
    // The first row may follow a prompt, or the input.
    let side = 1 << (lines.iter().copied().rev().take_while(is_row).count() + 1).ilog2();
    let rows = &lines[end.checked_sub(side).filter(|_| side <= LONGEST_SIDE)?..];
    let spaces = rows[1..].iter().flat_map(|row| row.trim_end().split(|c| c != ' '));
    let width = spaces.map(str::len).max().filter(|&most| most > 0)? + 1;
    // From the bottom, where the numbers are usually all long, and so can be cut in one way only.
    let (mut spaced, mut labels, mut used) = (Vec::new(), Vec::new(), HashSet::new());
    for row in rows.iter().rev() {
        let next = cut(row.rsplit(|c| !is_plain(c)).next()?.trim(), &labels, &used, side, width)?;
        used.extend(std::mem::replace(&mut labels, next));
        spaced.insert(0, labels.join(" "));
    }
    Some("\n".repeat(end - side) + &spaced.join("\n"))
}

/// `row` as `side` labels, cut so that most of them equal the one below or the next. No label is
/// `used` by a piece that ends further down.
fn cut<'a>(
    row: &'a str,
    below: &[&str],
    used: &HashSet<&str>,
    side: usize,
    width: usize,
) -> Option<Vec<&'a str>> {
    // By the text that is left: the best score, and the labels that get it.
    let mut starts = BTreeMap::from([(row, (0, Vec::new()))]);
    for col in 0..side {
        for (rest, (score, labels)) in std::mem::take(&mut starts) {
            for length in if col == 0 { 1 } else { width }..=width + 1 {
                let Some((field, rest)) = rest.split_at_checked(length) else { continue };
                let label = if length > width { field } else { field.trim_start() };
                let twins = [below.get(col) == Some(&label), rest.trim_start().starts_with(label)];
                let score = score + twins.into_iter().filter(|&it| it).count();
                let is_label = label
                    .parse::<i32>()
                    .is_ok_and(|it| it <= (side * side / 2) as i32 && it.to_string() == label);
                if is_label
                    && !used.contains(label)
                    && starts.get(rest).is_none_or(|best| best.0 < score)
                {
                    starts.insert(rest, (score, [&labels, &[label][..]].concat()));
                }
            }
        }
    }
    starts.remove("").map(|(_, labels)| labels)
}
