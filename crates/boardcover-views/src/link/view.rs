//! What a view is. The page, the module and the command draw its board by the same two methods.

use std::any::Any;

use erased_serde::{Deserializer, Error, deserialize};
use serde::{Serialize, de::DeserializeOwned};

use super::{param::Param, reader::Reader};
use crate::figure::{Canvas, Figure, FigureFormat, Settling, Undrawn};

/// A way to look at a puzzle. A value of the type is what the view is asked to show.
pub trait View: Serialize + Sized + 'static {
    /// What the board shows beyond the link: what searches have found, and where the reader points.
    type Marks: DeserializeOwned;

    /// The view's parameters, in the order that links give them.
    fn params() -> Vec<Param>;

    /// Reads them. A default stands in for a bad value, so that controls can still be drawn.
    fn read(reader: &mut Reader) -> Self;

    /// The marks that a fresh load settles on.
    fn settle(&self, settling: &mut Settling) -> Result<Self::Marks, Undrawn>;

    /// The board. Whatever the marks hold, it gives no answer away unless the canvas shows answers.
    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure;

    /// The same as plain text, which is empty if there is no board or it is too large.
    fn text(&self, marks: Self::Marks, canvas: Canvas) -> String;
}

/// A view of any type.
pub trait AnyView: Any + erased_serde::Serialize {
    fn figure(&self, marks: &mut dyn Deserializer, canvas: Canvas) -> Result<Figure, Error>;

    fn text(&self, marks: &mut dyn Deserializer, canvas: Canvas) -> Result<String, Error>;

    /// What a fresh load settles on, as the text of a file.
    fn file(
        &self,
        settling: &mut Settling,
        format: FigureFormat,
        title: &str,
    ) -> Result<String, Undrawn>;
}

erased_serde::serialize_trait_object!(AnyView);

impl<V: View> AnyView for V {
    fn figure(&self, marks: &mut dyn Deserializer, canvas: Canvas) -> Result<Figure, Error> {
        Ok(View::figure(self, deserialize(marks)?, canvas))
    }

    fn text(&self, marks: &mut dyn Deserializer, canvas: Canvas) -> Result<String, Error> {
        Ok(View::text(self, deserialize(marks)?, canvas))
    }

    fn file(
        &self,
        settling: &mut Settling,
        format: FigureFormat,
        title: &str,
    ) -> Result<String, Undrawn> {
        let (marks, setting) = (self.settle(settling)?, settling.setting);
        let canvas = Canvas { setting, room: format.room() };
        match format {
            FigureFormat::Text => Some(View::text(self, marks, canvas))
                .filter(|it| !it.is_empty())
                .ok_or(Undrawn::NoText),
            _ => Ok(format.write(&View::figure(self, marks, canvas).scene, setting.theme, title)),
        }
    }
}
