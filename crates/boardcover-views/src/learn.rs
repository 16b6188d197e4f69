//! A puzzle's lesson. Its words are the page's, and each of its figures is a link of its own.

use serde::Serialize;

use crate::{
    PUZZLES,
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{Param, Reader, Refusal, VIEW, View},
    queens::picture::empty_scene,
};

#[derive(Serialize)]
pub(crate) struct Lesson;

impl View for Lesson {
    type Marks = ();

    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &mut Reader) -> Self {
        Self
    }

    /// A lesson has no one figure, so the other views are offered.
    fn settle(&self, settling: &mut Settling) -> Result<(), Undrawn> {
        let (puzzle, view) = (settling.setting.puzzle, settling.setting.view);
        let views = PUZZLES.iter().filter(|it| it.name == puzzle).flat_map(|it| it.views);
        let allowed = views.filter(|it| it.name != view).map(|it| it.name.to_owned()).collect();
        Err(Undrawn::bad(VIEW, view, Refusal::NotOneOf { allowed }))
    }

    fn figure(&self, (): (), canvas: Canvas) -> Figure {
        empty_scene(canvas.room.surface(1.0)).into()
    }

    fn text(&self, (): (), _: Canvas) -> String {
        String::new()
    }
}
