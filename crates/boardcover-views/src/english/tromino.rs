//! The verdict on a tiling.

use boardcover::{
    Square,
    tromino::check::{Call, Cause, Fault, Form, Mistake, Reading, Remark, Unreadable},
};

use super::Voice;

pub fn mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Swapped => "row and column are swapped.",
        Mistake::FromZero => "one side counts from 0, and the other from 1.",
        Mistake::SwappedFromZero => "row and column are swapped, and counted from 0.",
        Mistake::CounterByValue => {
            "the piece number is passed by value, so all pieces of one depth share it."
        }
        Mistake::CounterNotSaved => {
            "the shared counter is read again after a recursive call has moved it on."
        }
        Mistake::Boundary => "<= stands for < in deciding which quadrant holds the hole.",
        Mistake::WrongCorner => "one quadrant's centre square is off by one.",
        Mistake::QuadrantSkipped => "one of the four recursive calls is missing.",
        Mistake::StopsEarly => "the recursion returns at 2×2 without laying a piece.",
        other => other.name(),
    }
}

pub fn fault(voice: Voice, fault: &Fault) -> String {
    let Fault { label, count, .. } = fault;
    let listed: Vec<String> = fault.squares.iter().map(Square::to_string).collect();
    let more = if *count == listed.len() as u64 { "" } else { " and more" };
    let at = listed.join(", ") + more;
    let squares = voice.so_many(count, "square");
    let are = if *count == 1 { "is" } else { "are" };
    let (has, stands) = if *count == 1 { ("has", "stands") } else { ("have", "each stand") };
    match &fault.cause {
        Cause::Ragged { row, length, usual } => {
            let length = voice.so_many(length, "square");
            format!("Row {} has {length}, and the others have {usual}.", row + 1)
        }
        Cause::Straight => format!("Piece {label} is straight, not L-shaped: {at}."),
        Cause::Scattered => format!("Piece {label} is not an L: {at} do not all touch."),
        Cause::WrongCount => format!("Piece {label} covers {squares}, not 3: {at}."),
        Cause::Stray { piece } => {
            format!("{at} {has} {label}, which is already used by the piece at {piece}.")
        }
        Cause::Reused => format!("{label} is used for several pieces, on {squares}: {at}."),
        Cause::Uncovered if label.is_empty() => format!("{squares} {are} uncovered: {at}."),
        Cause::Uncovered => format!("{squares} {are} uncovered, holding {label}: {at}."),
        Cause::HoleSharesLabel => format!(
            "4 squares hold {label}: {at}. The hole and a piece share a number, or that piece was never laid."
        ),
        Cause::ExtraHole { .. } => {
            format!("{at} {stands} alone: a hole too many, or all that is left of a piece.")
        }
        Cause::MissingHole if listed.is_empty() => {
            "There is no hole, and a board of this size needs one.".to_owned()
        }
        Cause::MissingHole => format!("A piece covers the hole, {at}."),
        Cause::Overlap { other } => {
            format!("Piece {label} overlaps piece {other} at {at}.")
        }
        Cause::OffBoard if listed.is_empty() => format!("Piece {label} is off the board."),
        Cause::OffBoard => format!("Piece {label}, at {at}, sticks out of the board."),
        Cause::MixedUpPieces { .. } => format!(
            "The pieces do not fit as listed{}.",
            voice.either("", ", but do as drawn here")
        ),
        Cause::WrongSize { found, asked, .. } => {
            format!(
                "The board is {}, but the question is {}.",
                voice.size(*found),
                voice.size(*asked)
            )
        }
        Cause::WrongHole { asked, .. } => {
            let found = if listed.is_empty() {
                "There is no hole".to_owned()
            } else {
                format!("The hole is {at}")
            };
            let asked = asked.map_or("none".to_owned(), |asked| asked.to_string());
            format!("{found}, but the question has {asked}.")
        }
        _ => fault.to_string(),
    }
}

pub fn reading(voice: Voice, reading: Reading) -> String {
    let form = match reading.form {
        Form::Tabs => "a grid separated by tabs",
        Form::Commas => "a grid separated by commas",
        Form::Semicolons => "a grid separated by semicolons",
        Form::Table => "a table",
        Form::Lists => "a list of rows",
        Form::Characters => "a grid with one character for each square",
        Form::Columns => "a grid in columns of one width",
        Form::Pieces => "\"row column shape\" lines, numbering the pieces in their order",
        _ => "a grid separated by spaces",
    };
    let lines = match (reading.first_line, reading.last_line) {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first}{}{last}", voice.either(" to ", "–")),
    };
    let headers = match (reading.row_header, reading.column_header) {
        (true, true) => ", without its row and column numbers",
        (true, false) => ", without its row numbers",
        (false, true) => ", without its column numbers",
        (false, false) => "",
    };
    let others = match reading.other_grids {
        0 => String::new(),
        count => format!(" Passed over {} of the same board.", voice.so_many(count, "other grid")),
    };
    voice.quotes(&format!("Read {lines} as {form}{headers}.{others}"))
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Colours => "Every patch is an L, so if the labels are colours the pieces are right. Give each piece a label of its own.".to_owned(),
        Remark::BackgroundAsPiece { label, corner } => format!(
            "The L of {label} at {corner} was taken for a piece. If {label} means uncovered, that piece is missing."
        ),
        other => other.to_string(),
    }
}

pub fn first_wrong_call(voice: Voice, call: Call) -> String {
    let Call { origin, side, hole, number, piece: [a, b, c], .. } = call;
    format!(
        "It first parts from the textbook at call {}: the {side}×{side} board at {origin}, with {hole} taken, needs a new piece on {a}, {b}, {c}.",
        voice.number(number)
    )
}

pub fn guessed_hole(hole: Square) -> String {
    format!(
        "The hole cannot be told from this. What follows supposes {hole}, which is a guess: give the hole to be sure."
    )
}

pub fn is_divided(is_divided: bool) -> &'static str {
    match is_divided {
        true => "It is the divide-and-conquer tiling.",
        false => "It is not the one that divide and conquer lays.",
    }
}

pub fn unreadable(voice: Voice, cause: &Unreadable) -> String {
    let remedy = match cause {
        Unreadable::Queens => voice.either(
            "; check it with --size N --queens M",
            "; choose Queens at the top, and then Check",
        ),
        Unreadable::TooLarge { .. } => {
            voice.either("", "; the command \"boardcover check\" takes larger ones")
        }
        _ => "",
    };
    voice.complaint(&format!("{cause}{remedy}"))
}
