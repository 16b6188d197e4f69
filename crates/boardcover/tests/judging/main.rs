//! The plan that judges a program, driven with functions in the place of programs.

mod mutants;
mod programs;

use boardcover::{
    Size, Square,
    judge::{End, Finding, Grade, Plan, Puzzle, Remark, Report, Run, Settings, Step, Template},
    queens::{
        Problem,
        check::{Counted, Diagnosis},
        count, textbook,
    },
};

use crate::programs::{Queens, Tromino, numbers};

fn settings(puzzle: Puzzle, input: &str) -> Settings {
    let input = (input != "auto").then(|| Template::parse(input, puzzle).unwrap());
    Settings {
        exercise: None,
        puzzle,
        input,
        upto: Some(if puzzle == Puzzle::Queens { 7 } else { 16 }),
        seconds: None,
        keeps_going: false,
    }
}

fn ended(end: End, output: &str, errors: &str) -> Run {
    Run {
        output: output.to_owned(),
        errors: errors.to_owned(),
        end,
        has_read: true,
        only_read: None,
    }
}

fn printing(output: impl ToString) -> Run {
    ended(End::Exited, &output.to_string(), "")
}

fn judge(settings: Settings, program: impl Fn(&str) -> Run) -> Report {
    let mut plan = Plan::new(settings);
    loop {
        match plan.step() {
            Step::Run(input) => plan.add_run(input.clone(), program(&input)),
            Step::Count(cases) => {
                for case in cases {
                    plan.add_count(Counted {
                        case,
                        count: count::count(&case.problem(), case.queens),
                    });
                }
            }
            Step::Done(report) => return *report,
        }
    }
}

fn causes(report: &Report) -> Vec<String> {
    match report.failure.as_ref().map(|it| &it.finding) {
        Some(Finding::Queens(Ok(verdict))) => {
            let mut diagnosis = Diagnosis::new(&verdict.clues);
            diagnosis.run(&mut || false);
            diagnosis.matches.iter().map(|it| it.mistake.name().to_owned()).collect()
        }
        Some(Finding::Tromino(Ok(report))) => {
            report.verdict().mistakes.iter().map(|it| it.name().to_owned()).collect()
        }
        _ => Vec::new(),
    }
}

/// As C reads: whatever the lines, and with 0 for what is missing.
fn control(input: &str) -> Run {
    let [side, queens] = numbers(input);
    printing(Queens::default().placements(side, queens).len())
}

fn classic(input: &str) -> Vec<Vec<(i32, i32)>> {
    let [side] = numbers(input);
    Queens::default().placements(side, side)
}

/// As Python reads: it dies unless each line has just so many numbers.
fn strictly(lines: &[usize], input: &str, program: impl Fn() -> Run) -> Run {
    let mut given = input.lines().map(|line| line.split_whitespace().count());
    if lines.iter().all(|&count| given.next() == Some(count)) {
        program()
    } else {
        ended(End::Crashed("1".into()), "", "ValueError")
    }
}

#[track_caller]
fn assert_passes_as(puzzle: Puzzle, form: &str, program: impl Fn(&str) -> Run) {
    let report = judge(settings(puzzle, "auto"), &program);
    assert_eq!(
        (report.input.to_string().as_str(), report.passed),
        (form, report.cases),
        "{report:?}"
    );
    let default = Template::default_for(puzzle);
    let remark = judge(settings(puzzle, default.text()), &program).failure.map(|it| it.remark);
    assert_eq!(
        remark,
        (report.input != default)
            .then_some(Some(Remark::OtherForm { input: report.input, passes: true }))
    );
}

#[test]
fn each_form_of_queens_input_is_found_and_named() {
    assert_passes_as(Puzzle::Queens, "{n} {m}", control);
    assert_passes_as(Puzzle::Queens, r"{n}\n{m}", |input| {
        strictly(&[1, 1], input, || control(input))
    });
    assert_passes_as(Puzzle::Queens, "{n}", |input| printing(classic(input).len()));
    let case_after_case = |input: &str| {
        input.split_whitespace().map(|it| format!("{}\n", classic(it).len())).collect::<String>()
    };
    assert_passes_as(Puzzle::Queens, "{n}", |input| printing(case_after_case(input)));
    for fixed in ["92", "N = 6: 4 solutions", "2 4 1 3\n3 1 4 2", "728"] {
        assert_passes_as(Puzzle::Queens, "", |_| printing(fixed));
    }
}

#[test]
fn each_form_of_tromino_input_is_found_and_named() {
    type Meaning = fn([i32; 3]) -> [i32; 3];
    let forms: [(&str, &[usize], Meaning); 7] = [
        (r"{k}\n{row} {column}", &[1, 2], |[k, row, col]| [1 << k, row - 1, col - 1]),
        (r"{k}\n{row0}\n{column0}", &[1, 1, 1], |[k, row, col]| [1 << k, row, col]),
        ("{side} {row} {column}", &[3], |[side, row, col]| [side, row - 1, col - 1]),
        (r"{k}\n{x} {y}", &[1, 2], |[k, x, y]| [1 << k, (1 << k) - y, x - 1]),
        ("{row0} {column0} {side}", &[3], |[row, col, side]| [side, row, col]),
        ("{row} {column}", &[], |[row, col, _]| [8, row - 1, col - 1]),
        ("{k}", &[], |[k, ..]| [1 << k, 0, 1]),
    ];
    for (form, lines, meaning) in forms {
        assert_passes_as(Puzzle::Tromino, form, |input| {
            strictly(lines, input, || printing(Tromino::default().grid(meaning(numbers(input)))))
        });
    }
    assert_passes_as(Puzzle::Tromino, "", |_| printing(Tromino::default().grid([16, 3, 4])));
}

#[test]
fn no_form_lets_a_wrong_program_pass() {
    let auto = |puzzle, program: &dyn Fn(&str) -> Run| {
        let report = judge(settings(puzzle, "auto"), program);
        assert!(report.failure.is_some(), "{report:?}");
        (report.input.to_string(), causes(&report))
    };
    // Given N alone, this is a right program for N-queens.
    let no_skip = |input: &str| {
        let [side, queens] = numbers(input);
        printing(
            Queens { never_skips: true, ..Queens::default() }
                .placements(side, if queens == 0 { side } else { queens })
                .len(),
        )
    };
    assert_eq!(auto(Puzzle::Queens, &no_skip), ("{n} {m}".into(), vec!["no-skip".into()]));
    // Given k alone, this finds a hole of its own in memory.
    let swapped = |input: &str| {
        let [k, row, col] = numbers(input);
        printing(Tromino::default().grid([1 << k, col, row]))
    };
    assert_eq!(
        auto(Puzzle::Tromino, &swapped),
        (r"{k}\n{row0} {column0}".into(), vec!["swapped".into()])
    );
    for constant in ["0", "2", "40", "4 4 2\n5 5 10"] {
        assert!(auto(Puzzle::Queens, &|_| printing(constant)).1.is_empty());
    }
    let unread = |_: &str| Run { has_read: false, ..printing(2113) };
    assert_eq!(auto(Puzzle::Queens, &unread), (String::new(), vec!["one-diagonal".into()]));
}

#[test]
fn small_cases_are_read_as_the_larger_ones_are() {
    type Printer = fn(&[String]) -> String;
    let printers: [Printer; 5] = [
        |all| format!("{}Total: {}", all.concat(), all.len()),
        |all| format!("{}{}", all.concat(), all.len()),
        |all| format!("Lab 3\nN? {}", all.first().map_or("Pech gehabt", String::as_str)),
        |all| format!("{}\n7", all.len()),
        |all| format!("Anzahl: {}\nDauer: 2", all.len()),
    ];
    for printer in printers {
        let columns = |queens: Vec<(i32, i32)>| {
            queens.iter().map(|it| format!("{} ", it.1)).collect::<String>() + "\n"
        };
        let program = |input: &str| {
            printing(printer(&Vec::from_iter(classic(input).into_iter().map(columns))))
        };
        let report = judge(settings(Puzzle::Queens, "{n}"), program);
        assert!(report.failure.is_none(), "{report:?}");
    }
}

#[test]
fn a_tiny_wrong_list_is_not_taken_for_a_board() {
    let mutant = Queens { attack_overlooks: [None, Some(0), Some(0)], ..Queens::default() };
    let program = |input: &str| {
        let [side] = numbers(input);
        let columns = |queens: Vec<(i32, i32)>| {
            format!("{:?}\n", Vec::from_iter(queens.iter().map(|it| it.1)))
        };
        printing(mutant.placements(side, side).into_iter().map(columns).collect::<String>())
    };
    let failure = judge(settings(Puzzle::Queens, "{n}"), program).failure.unwrap();
    let Finding::Queens(Ok(verdict)) = failure.finding else { panic!("{failure:?}") };
    assert_eq!((failure.case.side, verdict.reading.placements, verdict.fault_count), (2, 2, 2));
}

#[test]
fn slow_is_not_wrong_unless_a_limit_is_set_or_the_board_is_small() {
    let judged = |slow_side: i32, change: fn(&mut Settings)| {
        let mut settings = Settings { upto: None, ..settings(Puzzle::Queens, "{n} {m}") };
        change(&mut settings);
        let report = judge(settings, |input| {
            if numbers::<1>(input)[0] < slow_side {
                control(input)
            } else {
                ended(End::TimedOut, "", "")
            }
        });
        (report.failure.map(|it| it.grade), report.passed, report.upto)
    };
    assert_eq!(judged(7, |_| {}), (None, 15, 6));
    assert_eq!(judged(7, |it| it.keeps_going = true), (None, 15, 6));
    assert_eq!(judged(6, |_| {}), (Some(Grade::Timeout), 10, 5));
    assert_eq!(judged(7, |it| it.seconds = Some(1.0)), (Some(Grade::Timeout), 15, 6));
    assert_eq!(judged(7, |it| it.upto = Some(10)), (Some(Grade::Timeout), 15, 6));
}

#[test]
fn keeping_going_counts_every_case_that_passes() {
    let program = |input: &str| if input.starts_with("4 ") { printing(99) } else { control(input) };
    let totals = |keeps_going| {
        let report =
            judge(Settings { keeps_going, ..settings(Puzzle::Queens, "{n} {m}") }, program);
        (report.passed, report.cases, report.upto, report.failure.unwrap().case.queens)
    };
    assert_eq!([totals(false), totals(true)], [(3, 21, 3, Some(1)), (18, 21, 3, Some(1))]);
}

#[test]
fn a_right_answer_in_the_wrong_place_is_told_so() {
    let failure = |program: &dyn Fn(&str) -> Run| {
        let failure = judge(settings(Puzzle::Queens, "auto"), program).failure.unwrap();
        (failure.grade, failure.remark)
    };
    let exits_1 = |input: &str| Run { end: End::Crashed("1".into()), ..control(input) };
    assert_eq!(failure(&exits_1), (Grade::Crash, Some(Remark::RightButForExit)));
    let on_errors = |input: &str| ended(End::Exited, "", &control(input).output);
    assert_eq!(failure(&on_errors), (Grade::Unread, Some(Remark::RightOnStandardError)));
}

#[test]
fn a_prompt_is_not_the_placement_on_one_square() {
    for (prompt, end) in [("Enter n: ", End::Exited), ("请输入n：", End::Crashed("1".into()))] {
        let report = judge(settings(Puzzle::Queens, "{n}"), |input| {
            match input.trim().parse().unwrap_or(1) {
                1 => ended(end.clone(), prompt, ""),
                side => {
                    let problem = Problem::new(Size::square(side).unwrap()).unwrap();
                    let columns = |it: &[Square]| Vec::from_iter(it.iter().map(|it| it.col));
                    let all = textbook::placements(&problem, side);
                    let lines = all.iter().map(|it| format!("{:?}\n", columns(it)));
                    printing(prompt.to_owned() + &lines.collect::<String>())
                }
            }
        });
        let failure = report.failure.unwrap();
        assert_eq!((failure.case.side, failure.remark), (1, None));
    }
}

#[test]
fn a_cause_fits_the_cases_that_were_passed() {
    // Losing the last row finds nothing at 7 too, but nor would it have found the others.
    let program = |input: &str| {
        let all = classic(input);
        printing(
            all.first().filter(|it| it.len() < 7).map_or(String::new(), |it| format!("{it:?}")),
        )
    };
    let report = judge(settings(Puzzle::Queens, "{n}"), program);
    assert_eq!((causes(&report), report.failure.unwrap().grade), (vec![], Grade::Wrong));
}

#[test]
fn an_endless_program_is_judged_under_the_form_that_it_was_seen_to_read() {
    let endless = |input: &str| Run {
        only_read: (input.split([' ', '\n', ',']).filter(|it| !it.is_empty()).count() > 1)
            .then_some(1),
        ..ended(End::TimedOut, "", "")
    };
    let report = judge(settings(Puzzle::Queens, "auto"), endless);
    assert_eq!((report.input.text(), report.failure.unwrap().grade), ("{n}", Grade::Timeout));
}

#[test]
fn python_that_always_raises_is_judged_under_the_form_that_it_gets_furthest_with() {
    let raising = |input: &str| {
        let frames = if input.lines().next().is_some_and(|it| it.contains(' ')) { 3 } else { 1 };
        let errors = if input.contains(',') {
            "ValueError".into()
        } else {
            "  File \"a.py\"\n".repeat(frames)
        };
        ended(End::Crashed("1".into()), "", &errors)
    };
    assert_eq!(judge(settings(Puzzle::Queens, "auto"), raising).input.text(), "{n} {m}");
}
