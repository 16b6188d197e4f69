//! Drawing a program's board, however wrong it is.

use std::collections::BTreeMap;

use boardcover::{Square, judge::TestCase, queens::Problem};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Spot, is_on_board, tiling::piece_on};
use crate::{
    queens::{
        picture::{placement_text, ring, shade},
        play::{self, QueensMarks, QueensPosition},
    },
    scene::{Frame, Label, Path, Role, Scene, Surface},
    text::aligned,
    tromino::picture::{draw_board, draw_hole, draw_pieces, font_size, shape_paint},
};

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ProgramBoard {
    Queens { queens: Vec<Spot>, tried: Option<Spot> },
    Tiling { labels: Vec<(Spot, String)> },
}

/// A program's board at one step.
#[derive(Deserialize, Tsify)]
pub struct Watched {
    case: TestCase,
    board: ProgramBoard,
    /// The squares that an explanation points to.
    ringed: Vec<Spot>,
}

impl Watched {
    fn on_board(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<Square> {
        let inside = spots.into_iter().filter(|&it| is_on_board(it, self.case.side as i32));
        inside.map(|(row, col)| Square::new(row as u32, col as u32)).collect()
    }

    pub(crate) fn scene(&self, surface: Surface) -> Scene {
        let (mut scene, spots) = match &self.board {
            ProgramBoard::Queens { queens, tried } => {
                (self.queens_scene(queens, *tried, surface), queens.clone())
            }
            ProgramBoard::Tiling { labels } => {
                (self.tiling_scene(labels, surface), labels.iter().map(|it| it.0).collect())
            }
        };
        ring(&mut scene, &self.on_board(self.ringed.clone()), Role::Bad);
        // What is off the board gets a cross at the edge that it went over.
        let frame = scene.frame;
        let outside = spots.into_iter().filter(|&it| !is_on_board(it, self.case.side as i32));
        let crosses = Path::of(outside, |path, (row, col)| {
            let centre = |start: f64, line: i32| start + (f64::from(line) + 0.5) * frame.cell;
            let mut rect = frame.rect(Square::new(0, 0));
            let radius = frame.cell * 0.14;
            let (x, y) =
                frame.area.inset(radius).nearest((centre(rect.left, col), centre(rect.top, row)));
            (rect.left, rect.top, rect.right, rect.bottom) =
                (x - radius, y - radius, x + radius, y + radius);
            path.cross(rect);
        });
        scene.stroke(crosses, Role::Bad, frame.line_width(3.0));
        scene
    }

    fn queens_scene(&self, queens: &[Spot], tried: Option<Spot>, surface: Surface) -> Scene {
        let mut queens = self.on_board(queens.to_vec());
        queens.sort();
        queens.dedup();
        let position = Problem::new(self.case.size())
            .and_then(|it| QueensPosition::new(&it, &queens))
            .expect("they are on the board");
        let is_won = self.case.queens.is_some_and(|it| position.is_won(it));
        let hint = self.on_board(tried).pop();
        play::scene(&position, &QueensMarks { is_won, hint, ..QueensMarks::default() }, surface)
    }

    fn tiling_scene(&self, labels: &[(Spot, String)], surface: Surface) -> Scene {
        let mut scene = Scene::new(Frame::fit(self.case.size(), surface));
        draw_board(&mut scene);
        let hole = self.case.hole;
        hole.into_iter().for_each(|hole| draw_hole(&mut scene, hole));
        let mut groups = BTreeMap::<&str, Vec<Spot>>::new();
        labels.iter().for_each(|(spot, label)| groups.entry(label).or_default().push(*spot));
        // A label that only the hole has is its own mark.
        groups.retain(|_, spots| self.on_board(spots.clone()) != Vec::from_iter(hole));
        let (mut pieces, mut unfinished, mut spoilt, mut texts) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (label, spots) in &groups {
            let squares = self.on_board(spots.clone());
            texts.extend(squares.iter().map(|&it| Label::new(scene.frame.centre(it), label)));
            match piece_on(spots).filter(|_| squares.len() == 3) {
                Some(piece) => pieces.push((piece, shape_paint(piece.shape))),
                None if spots.len() < 3 => unfinished.extend(squares),
                None => spoilt.extend(squares),
            }
        }
        draw_pieces(&mut scene, &pieces);
        shade(&mut scene, &unfinished, Role::ToneE, 1.0);
        shade(&mut scene, &spoilt, Role::ToneF, 1.0);
        let longest = groups.keys().map(|it| it.chars().count()).max().unwrap_or(1);
        if let Some(size) = font_size(&scene.frame, longest as u32) {
            scene.label(texts, Role::PieceInk, size);
        }
        scene.finish_edges();
        scene
    }

    pub(crate) fn text(&self) -> String {
        let size = self.case.size();
        match &self.board {
            ProgramBoard::Queens { queens, .. } => {
                placement_text(size, &self.on_board(queens.clone()))
            }
            ProgramBoard::Tiling { labels } => {
                let labels: BTreeMap<_, _> = labels.iter().cloned().collect();
                let cell = |it: Square| {
                    labels
                        .get(&(it.row as i32, it.col as i32))
                        .map_or(".", String::as_str)
                        .to_owned()
                };
                aligned(&size.squares().map(cell).collect::<Vec<_>>(), size.cols() as usize)
            }
        }
    }
}
