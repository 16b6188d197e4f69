//! The figure of any link, whatever its puzzle and view.

use boardcover::queens::{Problem, count::Goal};
use boardcover_views::{
    figure::{Drawing, Figure, FigureFormat, NoText, Progress as FigureProgress, Room, Undrawn},
    link::Link,
    scene::Surface,
};
use macro_rules_attribute::apply;
use serde::Serialize;
use tsify::Tsify;

use crate::{
    clock::deadline,
    shell::{Pair, link_of},
};

/// What came of one slice of drawing.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Drawn<Answer> {
    Done(Answer),
    /// Add the answer to `count`, if there is one, to the progress, and pass that to the next slice.
    Paused {
        #[tsify(type = "FigureProgress")]
        progress: Box<FigureProgress>,
        #[tsify(type = "[Problem, CountGoal] | undefined")]
        count: Option<(Problem, Goal)>,
    },
    /// A bad value, in English.
    Refused(String),
}

fn slice<Answer>(
    params: &[Pair],
    room: Room,
    progress: Option<FigureProgress>,
    finish: impl FnOnce(&Link, Figure) -> Result<Answer, NoText>,
) -> Drawn<Answer> {
    let (link, mut progress) = (link_of(params, &["en"]), Box::new(progress.unwrap_or_default()));
    match link.figure(Drawing::new(&link.setting, room, &mut progress, &mut deadline())) {
        Ok(figure) => {
            finish(&link, figure).map_or_else(|it| Drawn::Refused(it.to_string()), Drawn::Done)
        }
        Err(Undrawn::Paused) => Drawn::Paused { progress, count: None },
        Err(Undrawn::NeedsCount(problem, goal)) => {
            Drawn::Paused { progress, count: Some((problem, goal)) }
        }
        Err(Undrawn::Refused(error)) => Drawn::Refused(error.to_string()),
    }
}

#[apply(export!)]
/// What a fresh load of `params` settles on.
fn figure_slice(params: Vec<Pair>, room: Room, progress: Option<FigureProgress>) -> Drawn<Figure> {
    slice(&params, room, progress, |_, figure| Ok(figure))
}

#[apply(export!)]
/// The same, as the text of a file.
fn figure_file_slice(
    params: Vec<Pair>,
    format: FigureFormat,
    progress: Option<FigureProgress>,
) -> Drawn<String> {
    slice(&params, format.room(), progress, |link, figure| link.write(figure, format))
}

#[apply(export!)]
/// The surface of an exported picture that is `aspect` times as wide as it is high.
fn export_surface(format: FigureFormat, aspect: f64) -> Surface {
    format.room().surface(aspect)
}
