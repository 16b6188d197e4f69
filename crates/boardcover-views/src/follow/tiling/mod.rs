//! Following a tiling. A reading proves itself by ending as the grid that the program printed.

mod fault;

use std::collections::{BTreeMap, BTreeSet};

use boardcover::{
    Square,
    tromino::{Piece, Shape, check::check},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{BoardReading, Followed, Spot, Study, is_on_board, trace::Trace, value::Value};

const MOST_OFFERED: usize = 4;

/// A grid, a map from squares, or one long row.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct TilingInProgram {
    name: String,
    /// What the program calls the first row and column.
    origin: i32,
    /// What an uncovered square holds.
    blank: String,
}

pub(super) type Labels = BTreeMap<Spot, String>;

impl TilingInProgram {
    fn cells(&self, value: &Value, side: i32) -> Labels {
        let items = value.items();
        let cells: Vec<(Spot, Value)> = match value {
            Value::Map { map } => {
                map.iter().filter_map(|(key, it)| Some((key.pair()?, it.clone()))).collect()
            }
            Value::List(_) if items.first().is_some_and(|it| it.items().len() > 1) => {
                let row = |(row, line): (i32, Value)| {
                    (0..).zip(line.items()).map(move |(col, it)| ((row, col), it))
                };
                (0..).zip(items).flat_map(row).collect()
            }
            Value::List(_) if items.len() >= (side * side) as usize && self.origin == 0 => {
                (0..).zip(items).map(|(at, it)| ((at / side, at % side), it)).collect()
            }
            _ => Vec::new(),
        };
        let is_label =
            |value: &Value| !value.is_container() && !["?", "…"].contains(&&*value.label());
        let place = |((row, col), it): (Spot, Value)| {
            ((row.saturating_sub(self.origin), col.saturating_sub(self.origin)), it.label())
        };
        cells.into_iter().filter(|it| is_label(&it.1)).map(place).collect()
    }

    /// The squares that hold anything at `step`.
    pub(super) fn labels(&self, trace: &Trace, side: i32, step: usize) -> Labels {
        trace.nearest(&self.name, step).map(|it| self.labels_in(it.0, side)).unwrap_or_default()
    }

    fn labels_in(&self, value: &Value, side: i32) -> Labels {
        let mut cells = self.cells(value, side);
        // Spare room in an array need never have been cleared.
        cells.retain(|&spot, label| {
            *label != self.blank && (is_on_board(spot, side) || !is_blank_like(label))
        });
        cells
    }
}

fn is_blank_like(label: &str) -> bool {
    ["0", "None", "false"].contains(&label) || !label.starts_with(char::is_alphanumeric)
}

/// The piece that covers just `spots`.
pub(super) fn piece_on(spots: &[Spot]) -> Option<Piece> {
    let (row, col) = (spots.iter().map(|it| it.0).min()?, spots.iter().map(|it| it.1).min()?);
    let origin = Square::new(row.try_into().ok()?, col.try_into().ok()?);
    let covers = |piece: &Piece| {
        piece.squares().iter().all(|it| spots.contains(&(it.row as i32, it.col as i32)))
    };
    Shape::ALL
        .into_iter()
        .map(|shape| Piece { origin, shape })
        .find(covers)
        .filter(|_| spots.len() == 3)
}

/// A reading, with the board after each step that changes it.
struct Candidate {
    reading: TilingInProgram,
    boards: Vec<(usize, Labels)>,
}

fn candidates(Study { trace, case, .. }: &Study) -> Vec<Candidate> {
    let (side, mut values) = (case.side as i32, BTreeMap::<&str, Vec<(usize, &Value)>>::new());
    for write in &trace.writes {
        if let (name, _, Some(value)) = trace.change(write)
            && value.is_container()
        {
            values.entry(name).or_default().push((write.step, value));
        }
    }
    let mut all = Vec::new();
    for ((name, values), origin) in values.iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let mut reading = TilingInProgram { name: name.to_string(), origin, blank: "0".into() };
        // The tiling starts from the last moment at which all squares are blank alike.
        let mut start = 0;
        for (at, (_, value)) in values.iter().enumerate() {
            let cells = reading.cells(value, side);
            let on_board: Vec<&String> =
                cells.iter().filter(|it| is_on_board(*it.0, side)).map(|it| it.1).collect();
            if on_board.len() == (side * side) as usize
                && on_board.iter().all(|it| *it == on_board[0])
                && (at == 0 || is_blank_like(on_board[0]))
            {
                (reading.blank, start) = (on_board[0].clone(), at);
            }
        }
        let mut boards: Vec<_> =
            values[start..].iter().map(|(step, it)| (*step, reading.labels_in(it, side))).collect();
        boards.dedup_by(|a, b| a.1 == b.1);
        // It may be freed before the program ends.
        let fullest = (0..boards.len()).max_by_key(|&at| boards[at].1.len());
        boards.truncate(fullest.map_or(0, |it| it + 1));
        if boards.len() > 1 {
            all.push(Candidate { reading, boards });
        }
    }
    all
}

impl Candidate {
    fn last(&self) -> &Labels {
        &self.boards[self.boards.len() - 1].1
    }

    /// Whether its squares are alike just where those of `printed` are. The hole may be printed its own way.
    fn ends_as(&self, printed: &[Vec<String>], hole: Option<Spot>) -> bool {
        let squares = (0..)
            .zip(printed)
            .flat_map(|(row, line)| (0..).zip(line).map(move |(col, it)| ((row, col), it)));
        let pairs: BTreeSet<_> = squares
            .filter(|it| Some(it.0) != hole)
            .map(|(spot, it)| (self.last().get(&spot), it))
            .collect();
        let (held, shown): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().copied().unzip();
        held.len() == pairs.len() && shown.len() == pairs.len() && held.iter().any(Option::is_some)
    }
}

pub(super) fn follow(study: &Study) -> Followed {
    let (side, mut all) = (study.case.side as i32, candidates(study));
    let hole = study.case.hole.map(|it| (it.row as i32, it.col as i32));
    let report =
        check(&study.output, study.case.tromino_question()).ok().filter(|_| study.is_whole);
    let printed: Vec<Vec<String>> = report.iter().flat_map(|it| it.rows()).collect();
    let is_proved = |it: &Candidate| printed.len() == side as usize && it.ends_as(&printed, hole);
    all.sort_by_cached_key(|it| {
        let on_board = it.last().keys().filter(|&&spot| is_on_board(spot, side)).count();
        // A board changes a few squares at a time, where a list of jobs is made afresh.
        let growth = it
            .boards
            .windows(2)
            .filter(|pair| pair[0].1.iter().all(|(spot, _)| pair[1].1.contains_key(spot)))
            .count();
        std::cmp::Reverse((
            is_proved(it),
            growth + 1 == it.boards.len(),
            on_board == it.last().len(),
            growth,
            on_board,
            it.last().keys().any(|spot| spot.0 == 0 || spot.1 == 0),
        ))
    });
    let proved = all.first().filter(|it| is_proved(it));
    let is_bare =
        printed.iter().flatten().filter(|it| !is_blank_like(it)).count() < 2 && !printed.is_empty();
    let on_copy = || {
        all.iter().filter(|_| is_bare).find_map(|it| fault::on_copy(study, &it.reading, &it.boards))
    };
    Followed {
        // With no whole output to go by, it can be watched, though it accuses nobody.
        is_proved: proved.is_some() || (!study.is_whole && !all.is_empty()),
        explanation: proved.map_or_else(on_copy, |it| fault::first(study, &it.boards, hole)),
        searches_well: false,
        readings: all
            .into_iter()
            .take(MOST_OFFERED)
            .map(|it| BoardReading::Tiling(it.reading))
            .collect(),
    }
}
