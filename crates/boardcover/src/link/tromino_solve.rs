use std::{fmt, str::FromStr};

use serde::Serialize;
use strum::VariantArray;

use super::{Param, reader::Reader};
use crate::{
    InputError, Size, Square,
    scene::Viewport,
    text,
    tromino::{Board, Colouring, Look, Numbering},
};

/// `zoom` is a percentage, and this fits the whole board.
const FIT: u64 = 100;
/// The middle of a square, in hundredths.
const MIDDLE: u32 = 50;
/// With more squares than this in sight, a fraction of one is less than a pixel.
const MOST_SQUARES_FOR_FRACTIONS: f64 = 2048.0;

/// Tiling a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TrominoSolve {
    pub board: Board,
    pub look: Look,
    /// Whether all the tilings are counted, rather than one shown.
    pub is_counting: bool,
}

impl TrominoSolve {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let board = reader.board(Ok);
        let look = Look {
            colouring: reader.choice(Param::Colour, Colouring::VARIANTS),
            numbering: reader.choice(Param::Numbers, Numbering::VARIANTS),
            viewport: read_viewport(reader, board.size()),
        };
        Self { board, look, is_counting: reader.switch(Param::Count, false) }
    }

    /// The values of `zoom` and `at` that show `viewport`; none where it fits the whole board.
    pub fn viewport_params(size: Size, viewport: Viewport) -> Vec<String> {
        let zoom = percentage(viewport.magnification);
        if zoom <= FIT {
            return Vec::new();
        }
        let in_sight = f64::from(size.rows().max(size.cols())) / viewport.magnification;
        let split = |distance: f64, side: u32| {
            let hundredths = percentage(distance).min(u64::from(side) * 100 - 1);
            let fraction = (in_sight <= MOST_SQUARES_FOR_FRACTIONS).then_some(hundredths % 100);
            ((hundredths / 100) as u32, fraction.map_or(MIDDLE, |fraction| fraction as u32))
        };
        let (row, down) = split(viewport.row, size.rows());
        let (col, across) = split(viewport.col, size.cols());
        vec![zoom.to_string(), Centre { square: Square::new(row, col), down, across }.to_string()]
    }
}

fn percentage(value: f64) -> u64 {
    (value * 100.0).round() as u64
}

fn read_viewport(reader: &mut Reader, size: Size) -> Viewport {
    let zooms = FIT..=percentage(Viewport::most_magnification(size));
    let zoom = reader.value(Param::Zoom, FIT, |text| text::whole_number(text, zooms));
    let centre = reader.optional(Param::At, |text| {
        let centre: Centre = text.parse()?;
        size.check(centre.square).map(|_| centre)
    });
    let mut viewport = Viewport { magnification: zoom as f64 / 100.0, ..Viewport::whole(size) };
    if let Some(Centre { square, down, across }) = centre {
        viewport.row = f64::from(square.row) + f64::from(down) / 100.0;
        viewport.col = f64::from(square.col) + f64::from(across) / 100.0;
    }
    viewport
}

/// The point in the middle of the view: `r3c5` for the middle of that square, or `r3c5-25-80` for
/// so many hundredths down and across it.
struct Centre {
    square: Square,
    down: u32,
    across: u32,
}

impl FromStr for Centre {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let hundredths = |text| text::whole_number(text, 0..=99);
        let plain = text::plain(text);
        let items: Vec<&str> = text::list_items(&plain).collect();
        let (square, down, across) = match items[..] {
            [square, down, across] => (square, hundredths(down)?, hundredths(across)?),
            _ => (text, MIDDLE, MIDDLE),
        };
        Ok(Self { square: square.parse()?, down, across })
    }
}

impl fmt::Display for Centre {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { square, down: MIDDLE, across: MIDDLE } => square.fmt(formatter),
            Self { square, down, across } => write!(formatter, "{square}-{down}-{across}"),
        }
    }
}
