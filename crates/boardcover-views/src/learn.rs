//! A puzzle's lesson. Its words are the page's, and each of its figures is a link of its own.

use serde::Serialize;

use crate::{
    PUZZLES,
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Reader, Refusal, VIEW, View},
};

#[derive(Serialize)]
pub(crate) struct Lesson;

impl View for Lesson {
    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &mut Reader) -> Self {
        Self
    }

    /// A lesson has no one figure, so the other views are offered.
    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let (puzzle, view) = (drawing.setting.puzzle, drawing.setting.view);
        let views = PUZZLES.iter().filter(|it| it.name == puzzle).flat_map(|it| it.views);
        let allowed = views.filter(|it| it.name != view).map(|it| it.name.to_owned()).collect();
        Err(Undrawn::bad(VIEW, view, Refusal::NotOneOf { allowed }))
    }
}
