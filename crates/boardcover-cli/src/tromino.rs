//! `boardcover tromino`.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    process::ExitCode,
};

use boardcover::{
    Size, text,
    tromino::{
        Board, Hole, MAX_GRID_SIDE, NoTiling, Tiling, board::parse_board_size, counting::Sweep,
        obstacle::Remedies,
    },
};

use crate::{
    failure::{Failure, note},
    input::read_text,
    queens::pairs::values,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The board's side (not k), such as 8, or its rows and columns, such as 8x11. Without
    /// it, k and then the hole's row and column are read from standard input
    #[arg(allow_negative_numbers = true)]
    size: Option<String>,
    /// The square left uncovered, such as r2c3, or "none" [default: r1c1, or none where 3 divides
    /// the area]
    #[arg(allow_negative_numbers = true)]
    hole: Option<String>,
    /// How to print the tiling
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TilingFormat,
    /// Count all the tilings instead of printing one
    #[arg(long, conflicts_with = "format")]
    count: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum TilingFormat {
    /// A numbered grid: hole 0, pieces from 1
    #[default]
    Grid,
    /// The course program's grid: hole 1, pieces from 2, in columns at least 6 wide
    Exercise,
    /// A line "row column shape" for each piece, as in Luogu P1228
    Luogu,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let board = arguments.board()?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if arguments.count {
        writeln!(out, "{}", board.count_tilings().expect("the size was checked as it was read"))?;
    } else {
        let tiling = Tiling::new(board).map_err(|obstacle| impossible(board, &obstacle))?;
        match arguments.format {
            TilingFormat::Grid => print_grid(&mut out, &tiling, 0, None),
            TilingFormat::Exercise => print_grid(&mut out, &tiling, 1, Some(6)),
            TilingFormat::Luogu => print_pieces(&mut out, &tiling),
        }?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn board(&self) -> Result<Board, Failure> {
        let printable = |size: Size| size.at_most(MAX_GRID_SIDE);
        let allow = if self.count { Sweep::within_limits } else { printable };
        let (size, hole) = match &self.size {
            Some(size) => (size.clone(), self.hole.clone()),
            None => luogu_input().map(|(size, hole)| (size, Some(hole)))?,
        };
        let size =
            parse_board_size(&size, allow).map_err(|cause| Failure::bad("size", &size, cause))?;
        let hole = hole.unwrap_or_else(|| Hole::default_for(size).to_string());
        hole.parse()
            .and_then(|Hole(square)| Board::new(size, square))
            .map_err(|cause| Failure::bad("hole", &hole, cause))
    }
}

/// The side and the hole that standard input gives as `k`, then `row column`.
fn luogu_input() -> Result<(String, String), Failure> {
    const EXAMPLE: &str = "k, then the hole's row and column from 1, such as \"3 3 3\"";
    if io::stdin().is_terminal() {
        note(&format!("type {EXAMPLE}, and end the input"));
    }
    let input = read_text(io::stdin(), 1)?;
    let lines = input.lines().skip_while(|line| !line.contains(char::is_numeric));
    let values: Vec<String> = lines.flat_map(|line| values(&text::plain(line))).collect();
    let [k, row, column] = &values[..] else {
        return Err(Failure::BadInput(format!(
            "the input has {} values; give a size, or else {EXAMPLE}",
            values.len()
        )));
    };
    let number = |name, value, range| {
        text::whole_number(value, range).map_err(|cause| Failure::bad(name, value, cause))
    };
    let side = 1u32 << number("k", k, 0..=MAX_GRID_SIDE.ilog2())?;
    Ok((
        side.to_string(),
        format!("r{}c{}", number("row", row, 1..=side)?, number("column", column, 1..=side)?),
    ))
}

fn impossible(board: Board, obstacle: &NoTiling) -> Failure {
    let (size, remedies) = (board.size(), Remedies::of(board));
    let mut message = format!("no tiling exists: {obstacle}");
    if remedies.without_hole || remedies.hole.is_some() {
        message +=
            &format!("\nthis one has a tiling: boardcover tromino {size} {}", Hole(remedies.hole));
    }
    if let Some(side) = remedies.side_as_power {
        message += &format!("\nif you meant k = {size}, give the side: boardcover tromino {side}");
    }
    Failure::Impossible(message)
}

/// Prints right-aligned numbers, counted from `hole_number`. With a `least_width`, every column is
/// at least that wide and starts with a space; without one, spaces only separate the columns.
fn print_grid(
    out: &mut impl Write,
    tiling: &Tiling,
    hole_number: u32,
    least_width: Option<usize>,
) -> io::Result<()> {
    let digits = (tiling.board().piece_count() + u64::from(hole_number)).to_string().len();
    let width = least_width.unwrap_or(0).max(digits + 1);
    let (mut line, mut text) = (Vec::new(), itoa::Buffer::new());
    for row in tiling.grid().expect("the size was checked as it was read").rows() {
        line.clear();
        line.resize(row.len() * width, b' ');
        for (column, number) in line.chunks_exact_mut(width).zip(row) {
            let number = text.format(number + hole_number);
            column[width - number.len()..].copy_from_slice(number.as_bytes());
        }
        line.push(b'\n');
        out.write_all(&line[usize::from(least_width.is_none())..])?;
    }
    Ok(())
}

fn print_pieces(out: &mut impl Write, tiling: &Tiling) -> io::Result<()> {
    let mut outcome = Ok(());
    tiling.tile(&mut |laid| {
        if outcome.is_ok() {
            let (corner, shape) = (laid.piece.corner(), laid.piece.shape.number());
            outcome = writeln!(out, "{} {} {shape}", corner.row + 1, corner.col + 1);
        }
    });
    outcome
}
