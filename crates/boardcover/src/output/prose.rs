//! Text that is no answer to either puzzle: prompts, times, commands, crashes and source code.

use std::{borrow::Cow, sync::LazyLock};

use regex_lite::{Captures, Regex};

/// Prompts and times stand at the ends of an output, so only this much of each end is searched.
const END_BYTES: usize = 2048;

/// What run-time systems print when a program dies.
const CRASH_MESSAGES: [&str; 12] = [
    "Traceback (most recent call last)",
    "RecursionError",
    "Exception in thread",
    "Unhandled exception",
    "Segmentation fault",
    "segmentation fault",
    "core dumped",
    "terminate called",
    "stack smashing",
    "AddressSanitizer",
    "panicked at",
    "段错误",
];

/// Stretches of a line whose numbers say nothing of the answer.
static ASIDES: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let patterns = [
        // A hint in a prompt, such as `N (1-10):`, `from 1 to 10?` or `n<=10`.
        r"[(\[][^()\[\]\n]*(?:[a-z<>~]|\d-\d|\.\.|[^\x00-\x7F])[^()\[\]\n]*[)\]][^\d\n(\[]*[:?>=\x{FFFD}]",
        r"(?:\b(?:enter|input|please)\b|输入)[^:?\n]{0,80}[:?]",
        r"\d+ ?(?:<=|≤) ?[nmk]\b|\d+<[nmk]\b|\b[nmk](?: ?[<>]= ?| ?[≤≥] ?|[<>])\d+",
        r"[^\x00-\x7F]\d+[-~]\d+[^\x00-\x7F]",
        // A time, a date or an exit code.
        r"(?:\b(?:time|took|elapsed|runtime|(?:exit|with) code|return value|returned)\b|[耗用]时|时间)[^\d\n,.;]{0,24}\d[\d.]*",
        r"\b\d[\d.]* ?(?:[mnuµ]s\b|(?:milli|micro|nano)?sec(?:ond)?s?\b|ticks\b|[km]b\b|[毫微纳]?秒)|\b\d+m\d[\d.]*s\b",
        r"\b\d{4}[-/.年]\d\d?[-/.月]\d\d?|\b\d\d?:\d\d:\d\d\b|\(0x[0-9a-f]+\)",
        // The dots of "Press any key to continue . . .", which look like a row.
        r"(?:continue|exit|继续|\x{FFFD}) ?\. \. \.\s*$",
        // A shell's prompt and its command.
        r"^(?:\(\w+\) )?(?:PS )?(?:[a-z]:\\|\[?[\w.-]+@[\w.-]+[: ]|[$%] (?:\./|[a-z+]{2})|>>> |In \[).*",
        // A compiler's warning, and the line that it quotes.
        r"^\S+:\d+:\d+: .*|^ +\d+ \| .*[;{].*",
        // A path, or a file's name.
        r"(?:\b[a-z]:\\|/[a-z]{2,}/)\S*|\b[\w-]+\.(?:exe|py|cpp|java|txt|out)\b",
    ];
    patterns.iter().map(|pattern| any_of(&[pattern])).collect()
});

/// Lines that only a program has.
static SOURCE: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r#"^[ \t]*(?:#include ?[<"]|using namespace |(?:from \w+ )?import [\w.*]+;?[ \r]*$)"#,
        r"^[ \t]*(?:(?:public|private|static) )*(?:def|fn|func|function|void|int|bool|boolean|long) \w+ ?\(",
        r"^[ \t]*(?:for ?\(.*;.*;|for \w+ in .*\(.*:|(?:if|while) ?\(.*\).*[{;])",
        r"^[ \t]*(?:(?:print|printf|console\.log|System\.out\.\w+)\(|(?:std::)?cout ?<<)",
    ])
});

static NUMBER: LazyLock<Regex> = LazyLock::new(|| any_of(&[r"\d[\d.:/~-]*\d|\d|\. \. \."]));

/// Matches any of `patterns`, in either case and a line at a time.
pub(crate) fn any_of(patterns: &[&str]) -> Regex {
    Regex::new(&format!("(?im){}", patterns.join("|"))).expect("the patterns are valid")
}

/// The line, counted from 1, on which `text` reports a crash.
pub(crate) fn crash_line(text: &str) -> Option<u32> {
    let known = CRASH_MESSAGES.iter().filter(|message| text.contains(**message));
    known.filter_map(|message| text.find(message)).min().map(|start| line_at(text, start))
}

/// The first line that shows `text` to be a program, and not a program's output.
pub(crate) fn source_line(text: &str) -> Option<u32> {
    let [head, middle, tail] = ends(text);
    let first = |end: &str| end.lines().position(|line| is_worded(line) && SOURCE.is_match(line));
    let in_tail = || first(tail).map(|at| at as u32 + line_at(text, head.len() + middle.len()));
    first(head).map(|at| at as u32 + 1).or_else(in_tail)
}

/// A tidy `text` without the numbers of its asides. Their words stay, and so does every line.
pub(crate) fn without_asides(text: &str) -> Cow<'_, str> {
    let [head, middle, tail] = ends(text);
    let without_numbers = |aside: &Captures| NUMBER.replace_all(&aside[0], "").into_owned();
    let cleaned = |line: &str| {
        let asides = ASIDES.iter().take_while(|_| is_worded(line));
        asides.fold(line.to_owned(), |line, aside| {
            aside.replace_all(&line, without_numbers).into_owned()
        })
    };
    let [head, tail] =
        [head, tail].map(|end| end.split_inclusive('\n').map(cleaned).collect::<String>());
    if head.len() + middle.len() + tail.len() == text.len() {
        return text.into();
    }
    [&head, middle, &tail].concat().into()
}

/// Whether a line has more than a row of numbers has, and so is worth a search.
fn is_worded(line: &str) -> bool {
    line.bytes().any(|byte| !byte.is_ascii_digit() && !b" \t\r\n,|[]".contains(&byte))
}

/// The start of `text`, its middle and its end, cut at white space.
fn ends(text: &str) -> [&str; 3] {
    let Some(last) = text.len().checked_sub(END_BYTES).filter(|&last| last > END_BYTES) else {
        return [text, "", ""];
    };
    let bytes = text.as_bytes();
    let start = bytes[..END_BYTES].iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    let end =
        bytes[last..].iter().position(u8::is_ascii_whitespace).map_or(text.len(), |it| last + it);
    [&text[..start], &text[start..end], &text[end..]]
}

fn line_at(text: &str, byte: usize) -> u32 {
    text[..byte].matches('\n').count() as u32 + 1
}
