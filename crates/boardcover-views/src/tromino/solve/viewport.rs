//! The part of the board in sight, as the parameters `zoom` and `at`.

use std::{fmt, str::FromStr};

use boardcover::{InputError, Size, Square, text};

use crate::{
    link::{Param, Purpose::Position, Reader},
    scene::Viewport,
};

pub(super) const ZOOM: Param = Param::new("zoom", Position(&["n"]));
pub(super) const AT: Param = Param::new("at", Position(&["n"]));

/// `zoom` is a percentage, and this fits the whole board.
const FIT: u64 = 100;
/// The middle of a square, in hundredths.
const MIDDLE: u32 = 50;
/// With more squares than this in sight, a fraction of one is less than a pixel.
const MOST_SQUARES_FOR_FRACTIONS: f64 = 2048.0;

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

fn percentage(value: f64) -> u64 {
    (value * 100.0).round() as u64
}

pub(super) fn read(reader: &mut Reader, size: Size) -> Viewport {
    let zooms = FIT..=percentage(Viewport::most_magnification(size));
    let zoom = reader.value(ZOOM, FIT, |text| Ok(text::whole_number(text, zooms)?));
    let centre = reader.optional(AT, |text| {
        let centre: Centre = text.parse()?;
        size.check(centre.square)?;
        Ok(centre)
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
