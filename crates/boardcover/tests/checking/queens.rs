//! Queens answers in many forms, and the causes of wrong ones.

use boardcover::{
    Count, Size, Square, Squares,
    queens::{
        Amount, browse,
        check::{
            Case, Clue, Counted, Diagnosis, Evidence, Flaw, Habit, Mistake, Question, Remark, Step,
            Unreadable, Verdict, check, evidence_of,
        },
        count,
        rules::Line,
    },
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn case(side: u32, queens: u32) -> Case {
    Case { size: Size::square(side).unwrap(), queens, attacks: false }
}

/// The verdict on `text` for a question such as `8 5`, or for none.
pub(crate) fn verdict(question: &str, text: &str) -> Result<Verdict, Unreadable> {
    let mut words = question.split_whitespace();
    let size = words.next().map(|size| Size::parse(size, 32).unwrap());
    let amount = words.next().map(|amount| amount.parse::<Amount>().unwrap());
    let (question, mut known) =
        (Question { size, amount, attacks: words.next().is_some() }, Vec::new());
    loop {
        match check(text, &question, &Habit::default(), &known, &mut || false) {
            Step::Count(cases) => {
                known.extend(cases.into_iter().map(|case| Counted {
                    case,
                    count: count::count(&case.problem(), case.queens),
                }))
            }
            Step::Judged(verdict) => return Ok(*verdict),
            Step::Unread(cause) => return Err(cause),
        }
    }
}

fn flaws(question: &str, text: &str) -> Result<Vec<Flaw>, Unreadable> {
    verdict(question, text).map(|verdict| verdict.faults.into_iter().map(|it| it.flaw).collect())
}

fn diagnosis(question: &str, text: &str) -> Diagnosis {
    let mut diagnosis = Diagnosis::new(&verdict(question, text).unwrap().clues);
    diagnosis.run(&mut || false);
    diagnosis
}

fn causes(question: &str, text: &str) -> Vec<String> {
    diagnosis(question, text).matches.iter().map(|it| it.mistake.name().to_owned()).collect()
}

#[track_caller]
fn assert_right(question: &str, texts: &[&str]) {
    let others: Vec<_> = texts
        .iter()
        .map(|text| (text, flaws(question, text)))
        .filter(|it| it.1 != Ok(Vec::new()))
        .collect();
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn a_count_is_told_from_the_numbers_around_it() {
    let forms = [
        "N",
        "N\r\n",
        "Total: N.",
        "8 5\nN",
        "8\n5\nN",
        "8 5 N",
        "N=8, M=5: N",
        "Enter N and M: N",
        "Enter n (1-10): 8\nEnter m: 5\nThere are N ways",
        "5 queens on 8x8: N",
        "请输入N和M：共有N种方案",
        "8皇后问题有N个解",
        "Found N solutions in 12 ms",
        "Case #1: N",
        "Anzahl: N\nTook 0.25 s",
        "count = N\nnodes visited: 2057",
        "N\n\nProcess returned 0 (0x0)   execution time : 1.204 s",
        "N\n--------\nProcess exited after 2 seconds with return value 0\n请按任意键继续. . .",
    ];
    for form in forms {
        let text = |count: &str| {
            form.rsplit_once('N').map(|(before, after)| [before, count, after].concat()).unwrap()
        };
        assert_right("8 5", &[&text("728"), &text("７２８")]);
        let wrong = Flaw::WrongCount { found: "1408".into(), expected: 728.into() };
        assert_eq!(flaws("8 5", &text("1408")), Ok(vec![wrong]), "{form}");
    }
    assert_right("8 6", &["6,912", "6912.0"]);
    assert_right("8 4", &["0", "No solution", "无解", ""]);
    assert_right("8 min", &["728", "5", "The fewest is 5, in 728 ways"]);
    assert_right("8 5 attacks", &["4860"]);
    assert_right("1 1", &["1", "Q", "[0]"]);
    assert_right("10 5", &["8"]);
    assert_right("8 8", &["8 92", "92 ways on the 8 x 8 board", "Student 20231234\nTotal: 92"]);
    assert!(matches!(flaws("8 5", "-728").unwrap()[..], [Flaw::WrongCount { .. }]));
    assert!(matches!(flaws("8 min", "6").unwrap()[..], [Flaw::WrongCount { .. }]));
}

type Printer = fn(&[Option<u32>], usize) -> String;

fn joined(
    columns: &[Option<u32>],
    between: &str,
    write: impl Fn(u32, Option<u32>) -> Option<String>,
) -> String {
    (0..).zip(columns).filter_map(|(row, &col)| write(row, col)).collect::<Vec<_>>().join(between)
}

fn drawn(columns: &[Option<u32>], [queen, empty, between, edge]: [&str; 4]) -> String {
    let row = |col| {
        (0..columns.len() as u32)
            .map(|at| if col == Some(at) { queen } else { empty })
            .collect::<Vec<_>>()
    };
    joined(columns, "", |_, col| Some(format!("{edge}{}{edge}\n", row(col).join(between))))
}

fn from_1(columns: &[Option<u32>]) -> String {
    joined(columns, " ", |_, col| Some(col.map_or(0, |col| col + 1).to_string()))
}

/// Each writes a placement, given each row's column and the placement's number.
pub(crate) const PRINTERS: &[Printer] = &[
    |it, _| from_1(it) + "\n",
    |it, number| format!("Solution {number}: {}\n", from_1(it)),
    |it, number| format!("{number}. {}\n", from_1(it)),
    |it, number| format!("第{number}种：\n{}\n", from_1(it).replace(' ', "\t")),
    |it, _| {
        format!("[{}]\n", joined(it, ", ", |_, col| Some(col.map_or(-1, i64::from).to_string())))
    },
    |it, _| joined(it, " ", |row, col| Some(format!("({}, {})", row + 1, col? + 1))) + "\n",
    |it, _| format!("[{}]\n", joined(it, ", ", |row, col| Some(format!("({row}, {})", col?)))),
    |it, _| joined(it, "", |row, col| Some(format!("row {row}, column {}\n", col?))) + "\n",
    |it, _| joined(it, "-", |row, col| Some(Square::new(row, col?).to_string())) + "\n",
    |it, _| {
        joined(it, " ", |row, col| {
            Some(format!("{}{}", char::from(b'a' + col? as u8), it.len() as u32 - row))
        }) + "\n"
    },
    |it, _| drawn(it, ["Q", ".", "", ""]) + "\n",
    |it, _| drawn(it, ["1", "0", " ", ""]) + "\n",
    |it, _| drawn(it, ["1", "0", "", ""]) + "**********\n",
    |it, number| format!("No. {number}\n{}", drawn(it, ["#", "-", " ", ""])),
    |it, number| {
        format!(
            "Solution {number}\n{}",
            drawn(it, [" Q ", "   ", "|", "|"]).replace('\n', "\n+---+---+\n")
        )
    },
    |it, _| drawn(it, ["●", "○", "", ""]),
    |it, _| format!("{:?}\n", drawn(it, ["Q", ".", "", ""]).lines().collect::<Vec<_>>()),
];

pub(crate) fn all_columns(side: u32, queens: u32) -> Vec<Vec<Option<u32>>> {
    let columns = |queens: Squares| {
        (0..side).map(|row| queens.iter().find(|it| it.row == row).map(|it| it.col)).collect()
    };
    browse::placements(&case(side, queens).problem(), queens).map(columns).collect()
}

pub(crate) fn listed(all: &[Vec<Option<u32>>], printer: usize) -> String {
    (1..).zip(all).map(|(number, columns)| PRINTERS[printer](columns, number)).collect()
}

#[test]
fn every_form_of_list_is_read_on_every_small_case() {
    let mut misread = Vec::new();
    for (side, queens) in (2..=6).flat_map(|side| (1..=side).map(move |queens| (side, queens))) {
        let all = all_columns(side, queens);
        for printer in 0..PRINTERS.len() {
            let (list, total) = (listed(&all, printer), all.len());
            for text in [
                list.clone(),
                format!("Enter N and M: {list}Total: {total}"),
                format!("{total}\n{list}"),
            ] {
                let read = verdict(&format!("{side} {queens}"), &text)
                    .map(|it| (it.fault_count, it.reading.placements));
                if read != Ok((0, total as u32)) {
                    misread.push(format!(
                        "{side} {queens}, form {printer}: {read:?} {:.60?}",
                        text.chars().take(70).collect::<String>()
                    ));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_list_is_whole_or_single_or_has_its_total() {
    assert_right("6 6", &["2 4 6 1 3 5", "246135\n362514\n4", "2 4 6 1 3 5\n3 6 2 5 1 4\n4"]);
    assert_right(
        "4 4",
        &[
            "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
            "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.",
        ],
    );
    assert_right(
        "4 4",
        &[
            "2-4-1-3",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "[[(0, 1), (1, 3), (2, 0), (3, 2)], [(0, 2), (1, 0), (2, 3), (3, 1)]]",
        ],
    );
    assert_right("3x4 3", &["2 4 1"]);
    assert_right("3 2 attacks", &["r2c1-r2c2"]);
    let halves: Vec<String> =
        (2..=30).step_by(2).chain((1..30).step_by(2)).map(|it| it.to_string()).collect();
    assert_right("30 30", &[&halves.join(" ")]);
    let missing = verdict("6 6", "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3").unwrap().faults.remove(0);
    assert_eq!(missing.flaw, Flaw::Missing { count: Some(1.into()) });
    assert_eq!(missing.queens.unwrap().to_string(), "r1c5-r2c3-r3c1-r4c6-r5c4-r6c2");
}

#[test]
fn a_wrong_placement_says_what_is_wrong() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    assert_eq!(
        flaws("4 4", "2 4 3 1"),
        Ok(vec![Flaw::Attack { pair: [square("r2c4"), square("r3c3")] }])
    );
    assert_eq!(flaws("4 2", "r1c1-r2c3"), Ok(vec![Flaw::Open { square: square("r4c2") }]));
    assert_eq!(flaws("4 4", "2 4 1 7"), Ok(vec![Flaw::OffBoard]));
    assert_eq!(flaws("4 4", ".Q..\n...Q\nQ...\n...."), Ok(vec![Flaw::WrongNumber]));
    assert_eq!(flaws("4 4", "2 4 1 3\n3 1 4 2\n\n2 4 1 3"), Ok(vec![Flaw::Repeat { first: 1 }]));
}

#[test]
fn no_verdict_rests_on_a_guess() {
    let unclear = |line| Err(Unreadable::Unclear { line });
    assert_eq!(flaws("4 4", "2 4 1 3\n3 1 4"), unclear(2));
    assert_eq!(flaws("4 4", "try: 1 3 1 1\nfound: 2 4 1 3\nfound: 3 1 4 2"), unclear(1));
    assert_eq!(flaws("4 4", "Solution 1\n.Q..\n...Q\nQ..."), unclear(2));
    assert_eq!(flaws("4 4", "2 4 1 3 3 1 4 2"), unclear(1));
    assert_eq!(flaws("4 4", "1 1\n2 0\n3 0\n5 10"), unclear(1));
    assert_eq!(
        flaws("8 8", "92 solutions\n12 distinct solutions"),
        Err(Unreadable::SeveralCounts { first: 1, second: 2 })
    );
    assert_eq!(flaws("8 5", "Enter N:"), Err(Unreadable::NoAnswer));
    assert_eq!(flaws("8 5", ""), Err(Unreadable::Empty));
    assert_eq!(flaws("", "728"), Err(Unreadable::NoTable));
    assert_eq!(flaws("8 5", "728\nSegmentation fault"), Err(Unreadable::Crashed { line: 2 }));
}

#[test]
fn a_table_is_judged_from_its_smallest_case() {
    assert_right(
        "",
        &[
            "N M count\n8 5 728\n4 3 16",
            "4,3,16\n8,6,6912",
            "| 8 | 6 | 6,912 |",
            "3x4 2 8\nn=4 m=4: 2\n5 4 ?",
        ],
    );
    assert_right("", &["8,6,\"6,912\""]);
    assert_eq!(flaws("", "M N count\n3 4 16"), Err(Unreadable::BadTableLine { line: 1 }));
    for (text, line) in [
        ("4 3 16\n8 5 timeout", 2),
        ("4 x 16\n8 5 728", 1),
        ("N M count\n4 3 l6\n5 4 32\n8 5 728", 2),
        ("4 3\n5 4 32\n8 5 728", 1),
    ] {
        assert_eq!(flaws("", text), Err(Unreadable::BadTableLine { line }), "{text}");
    }
    assert_eq!(flaws("8 5", "4 3 -\n5 4 32\n8 5 728"), Err(Unreadable::BadTableLine { line: 1 }));
    assert_right("8", &["5 728\n6 6912"]);
    assert_right("8 5", &["4 3 16\n8 5 728", "Lab 3\n8 5 728\n5 4 32\nTime: 3 ms"]);
    let wrong = verdict("", "8 5 8\n4 3 2\n2 1 2\n3 3 0").unwrap();
    assert_eq!((wrong.case, wrong.fault_count), (case(2, 1), 3));
    assert_eq!(causes("", "8 5 8\n4 3 2"), ["no-skip"]);
}

#[test]
fn each_mistake_gives_the_counts_that_a_program_with_it_prints() {
    let counts = [
        ("one-diagonal", [36, 163, 880, 1408]),
        ("no-diagonals", [72, 432, 3136, 2604]),
        ("abs-diagonal", [16, 16, 52, 3376]),
        ("no-cover-test", [24, 82, 248, 46736]),
        ("cover-one-diagonal", [8, 32, 164, 16]),
        ("cover-off-by-one", [20, 50, 232, 3432]),
        ("no-skip", [2, 2, 36, 8]),
        ("last-row-lost", [2, 2, 36, 206]),
        ("counted-twice", [32, 64, 448, 1456]),
        ("every-order", [96, 768, 26880, 87360]),
        ("at-most-m", [16, 48, 344, 728]),
    ];
    for (name, counts) in counts {
        let rows = ["4 3", "5 4", "6 5", "8 5"]
            .iter()
            .zip(counts)
            .map(|(case, count)| format!("{case} {count}\n"));
        assert_eq!(causes("", &rows.collect::<String>()), [name]);
    }
    assert_eq!(
        (causes("8 5", "4860"), causes("8 5", "91")),
        (vec!["attacks".into()], vec!["unique".into()])
    );
}

#[test]
fn each_match_has_a_small_case_and_queens_that_make_the_difference() {
    for &mistake in Mistake::ALL {
        let mut diagnosis = Diagnosis::new(&[Clue::of_count(evidence_of(mistake, case(7, 6)))]);
        // Always out of time, yet each slice gets further.
        while diagnosis.untried().next().is_some() {
            diagnosis.run(&mut || true);
        }
        let example = diagnosis
            .matches
            .iter()
            .find(|it| it.mistake == mistake)
            .unwrap()
            .example
            .clone()
            .unwrap();
        let Evidence { case, expected, found } = example.evidence;
        assert!(case.size.rows() <= 5 && expected != found, "{mistake:?}");
        let is_placement = example.queens.len() == case.queens as usize
            && case.problem().is_placement(&example.queens);
        let is_repeated = matches!(mistake, Mistake::CountedTwice | Mistake::EveryOrder);
        assert_eq!(is_placement, !example.is_extra || is_repeated, "{mistake:?}");
    }
}

#[test]
fn several_matches_are_told_apart_and_none_asks_for_small_cases() {
    let both = diagnosis("6 5", "36");
    let telling: Vec<Count> = both.telling_case().into_iter().map(|it| it.found).collect();
    assert!(both.matches.len() == 2 && telling[0] != telling[1], "{both:?}");
    let none = diagnosis("8 5", "729");
    assert!(none.matches.is_empty() && none.cases_to_ask().contains(&case(4, 3)));
}

#[test]
fn right_answers_the_question_and_covers_all_the_data() {
    let other_cases = Err(Unreadable::OtherCases { asked: case(8, 5) });
    for text in ["4 4 2\n5 5 10", "8 8 92", "N=7, M=4: 8"] {
        assert_eq!(flaws("8 5", text), other_cases, "{text}");
    }
    assert_eq!(verdict("8 5", "4 4 3\n8 5 728").unwrap().case, case(4, 4));
    for boards in ["Q...\n".repeat(4), "....\n".repeat(8), "1 1 1 1\n".to_owned()] {
        for total in ["N=4, M=4: 2", "4 4 2", "Total: 2", "2"] {
            assert!(
                !flaws("4 4", &format!("{boards}\n{total}")).unwrap().is_empty(),
                "{boards}{total}"
            );
        }
    }
    assert!(!flaws("4 4", "2413\n3142\nJumlah solusi: 3").unwrap().is_empty());
    assert_eq!(flaws("4 4", "2413\n3142\nYhteensä: 3"), Err(Unreadable::Unclear { line: 3 }));
    assert_right("4 4", &[&format!("{}\n2", "0 0 0 0\n".repeat(4))]);
    assert_eq!(flaws("3 1", "Enter N: 3\nEnter M: 1\n"), Err(Unreadable::NoAnswer));
    assert_eq!(flaws("8 5", "Welcome to Lab 3\nBye"), Err(Unreadable::Unclear { line: 1 }));
}

#[test]
fn a_line_about_a_huge_board_is_not_counted() {
    let too_slow = Err(Unreadable::TooSlow { line: 2, case: case(20, 12) });
    assert_eq!(flaws("8 5", "8 5 728\n20 12 5"), too_slow);
    assert_eq!(flaws("", "8 5 728\n20 12 5"), too_slow);
    assert_eq!(verdict("", "8 5 729\n20 12 5").unwrap().case, case(8, 5));
    assert_right("", &["13 7 24\n30 31 0\n32 2 0"]);
}

#[test]
fn more_forms_are_read() {
    assert_right(
        "4 4",
        &[
            "&Q&&\n&&&Q\nQ&&&\n&&Q&",
            "0 & 1 & 0 & 0\n0 & 0 & 0 & 1\n1 & 0 & 0 & 0\n0 & 0 & 1 & 0",
            "2413 3142",
            "x[1]=2 x[2]=4 x[3]=1 x[4]=3",
        ],
    );
    assert_right("4 3", &["Q&&&\n&&Q&\n&&&&\n&Q&&", "1 3 _ 2", "[0, 2, None, 1]"]);
    assert_right("8 8", &["[\n  3, 1, 6, 2,\n  5, 7, 0, 4\n]"]);
    assert_right("3 1", &["N = M = 1"]);
    assert_right(
        "4 4",
        &[
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            "2 solutions (1 up to symmetry)",
        ],
    );
    assert_right("3 3", &["[]", "-1", "none found", "0 0 0\n0 0 0\n0 0 0\nNo solution"]);
    assert_right(
        "6 6",
        &["#  1 2 3 4 5 6\n1  2 4 6 1 3 5\n2  3 6 2 5 1 4\n3  4 1 5 2 6 3\n4  5 3 1 6 4 2"],
    );
}

#[test]
fn an_answer_says_what_its_faults_share() {
    let remark = |question, text| verdict(question, text).unwrap().remark;
    let clashes = |line| Some(Remark::Clashes { line });
    assert_eq!(remark("4 4", "1 1 1 1\n2 4 2 4"), clashes(Some(Line::Column)));
    assert_eq!(remark("5 5", "1 2 3 4 5"), clashes(Some(Line::Diagonal)));
    assert_eq!(remark("4 4", "1 2 3 4\n4 3 2 1"), clashes(None));
    assert_eq!(remark("4 4", "1 2 3 4\n1 1 1 1"), None);
    assert_eq!(remark("4 2", "r1c1-r2c3"), Some(Remark::OnlyOpen));
    assert_eq!(remark("4 4", "2413\n2413\n3142"), Some(Remark::OnlyRepeats));
    assert_eq!(remark("4 4", "2413"), Some(Remark::OneOf { count: Some(2.into()) }));
    assert_eq!(remark("8 5", "92"), Some(Remark::RightFor { case: case(8, 8) }));
    assert_eq!(remark("8 8", "40"), Some(Remark::RightFor { case: case(7, 7) }));
    assert_eq!(remark("8 5", "93"), None);

    let short = verdict("6 6", "246135\n362514\n415263\nTotal: 3").unwrap();
    assert_eq!(short.remark, Some(Remark::OnlyMissing { count: Some(1.into()) }));
    assert_eq!(
        short.faults[1].queens.as_ref().unwrap().to_string(),
        "r1c5-r2c3-r3c1-r4c6-r5c4-r6c2"
    );
    // The first few of a longer list lack nothing.
    assert!(matches!(flaws("6 6", "246135\n362514\n5").unwrap()[..], [Flaw::WrongCount { .. }]));
}

#[test]
fn a_count_that_is_wrong_on_every_reading_is_wrong_with_no_cause() {
    let text = "placements found: 1408\nrepeats found: 4";
    let flaw = Flaw::NoRightCount { found: vec!["1408".into(), "4".into()], expected: 728.into() };
    assert_eq!((flaws("8 5", text), causes("8 5", text)), (Ok(vec![flaw]), vec![]));
}

#[test]
fn a_small_count_names_no_cause_and_asks_for_cases_that_would() {
    for (question, count) in [("2 1", "2"), ("4 3", "36"), ("8 8", "0"), ("8 5", "0"), ("8 5", "1")]
    {
        let found = diagnosis(question, count);
        assert!(
            found.matches.is_empty() && !found.cases_to_ask().is_empty(),
            "{question}: {count}"
        );
    }
    assert!(diagnosis("4 3", "36").cases_to_ask().contains(&case(5, 4)));
    assert_eq!(causes("4 3", "4 3 36\n5 4 163"), ["one-diagonal"]);
    let filled_in = diagnosis("8 5", "8 5 729\n3 2 8\n4 3 17\n5 4 33\n6 5 225");
    assert_eq!((filled_in.cases_to_ask(), filled_in.case_to_list()), (vec![], Some(case(4, 3))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_decorated_list_fails_and_no_mutated_one_passes(
        (side, queens) in select(&[(4, 3), (5, 3), (5, 4), (5, 5), (6, 6), (7, 4)][..]),
        printer in 0..PRINTERS.len(),
        title in select(&["", "Enter N: ", "请输入皇后数：\n", "All placements\n=====\n\n"][..]),
        footer in select(&["", "N\n", "共N种\n", "N solutions found.\nTime: 3 ms\n"][..]),
        (mutation, at, row, step) in (0..6u32, any::<usize>(), 0..4usize, 1..4u32),
    ) {
        let right = all_columns(side, queens);
        let (mut all, mut total, at) = (right.clone(), right.len(), at % right.len());
        match mutation {
            0 => total = { all.remove(at); all.len() },
            1 => all.push(all[at].clone()),
            2 => all[at][row] = Some(all[at][row].map_or(step, |col| (col + step) % side)),
            3 if !footer.is_empty() => total += step as usize,
            _ => {}
        }
        let text = format!("{title}{}{}", listed(&all, printer), footer.replace('N', &total.to_string()));
        let outcome = flaws(&format!("{side} {queens}"), &text);

        prop_assert_eq!(outcome == Ok(Vec::new()), all == right && total == right.len(), "{:?}\n{}", outcome, text);
    }

    #[test]
    fn no_text_panics_the_reader(
        scraps in vec(select(&["0", "1", "2", "3", "-1", "128", "99999999999999999999", "Q", ".", "a1", "r2c3", "row", "col", "解", "?", "x", " ", " ", "\n", "\n", ",", "|", "(", ")", "[", "]", "\"", ":", "-"][..]), 0..40),
        question in select(&["", "3", "1 1", "2 1", "3 2", "4 0", "2x3 min", "4 4 attacks"][..]),
    ) {
        // A table may ask for a count that takes seconds.
        let text = scraps.concat();
        if !matches!(check(&text, &Question::default(), &Habit::default(), &[], &mut || true), Step::Count(_)) {
            let _ = verdict(question, &text);
        }
    }
}
