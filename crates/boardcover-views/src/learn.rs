//! A puzzle's lesson. Its words are the page's, and each of its figures is a link of its own.

use serde::Serialize;

use crate::link::{Param, Reader, View};

#[derive(Serialize)]
pub(crate) struct Lesson;

impl View for Lesson {
    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &mut Reader) -> Self {
        Self
    }
}
