//! Outlines. They cross to the page as SVG path data.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::{Point, Rect};

/// How far a control point sits along the tangent, for a cubic that follows a quarter circle.
const QUARTER_CIRCLE_HANDLE: f64 = 0.5523;

/// Any number of outlines, filled by the non-zero rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Tsify)]
pub struct Path(#[tsify(type = "string")] Vec<Segment>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Segment {
    Move(Spot),
    Line(Spot),
    /// A cubic's two control points, and its end.
    Curve([Spot; 3]),
    Close,
}

pub(super) type Spot = [Tenths; 2];

/// Of a pixel. A dense board has thousands of them, and whole numbers print faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tenths(i32);

fn spot((x, y): Point) -> Spot {
    [x, y].map(|value| Tenths((value * 10.0).round() as i32))
}

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    /// The path that `add` makes of each of `items`.
    pub fn of<T>(items: impl IntoIterator<Item = T>, add: impl Fn(&mut Self, T)) -> Self {
        let mut path = Self::new();
        items.into_iter().for_each(|item| add(&mut path, item));
        path
    }

    pub fn rects(rects: impl IntoIterator<Item = Rect>) -> Self {
        Self::of(rects, Self::rect)
    }

    pub(super) fn outlines(&self) -> impl Iterator<Item = &[Segment]> {
        self.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.0.extend([Segment::Move(spot(from)), Segment::Line(spot(to))]);
    }

    pub fn polygon(&mut self, points: &[Point]) {
        for (index, &point) in points.iter().enumerate() {
            let segment = if index == 0 { Segment::Move } else { Segment::Line };
            self.0.push(segment(spot(point)));
        }
        self.0.push(Segment::Close);
    }

    pub fn rect(&mut self, rect: Rect) {
        let Rect { left, top, right, bottom } = rect;
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)]);
    }

    /// Both diagonals of `rect`.
    pub fn cross(&mut self, rect: Rect) {
        self.line((rect.left, rect.top), (rect.right, rect.bottom));
        self.line((rect.right, rect.top), (rect.left, rect.bottom));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64) {
        let handle = QUARTER_CIRCLE_HANDLE;
        let (mut right, mut down) = (radius, 0.0);
        self.0.push(Segment::Move(spot((x + right, y))));
        for _ in 0..4 {
            let turned = |along: f64, across: f64| {
                (x + along * right - across * down, y + along * down + across * right)
            };
            let points = [turned(1.0, handle), turned(handle, 1.0), turned(0.0, 1.0)];
            self.0.push(Segment::Curve(points.map(spot)));
            (right, down) = (-down, right);
        }
        self.0.push(Segment::Close);
    }
}

impl Display for Path {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match segment {
            Segment::Move([x, y]) => write!(out, "M{x} {y}"),
            Segment::Line([x, y]) => write!(out, "L{x} {y}"),
            Segment::Curve([[a, b], [c, d], [x, y]]) => write!(out, "C{a} {b} {c} {d} {x} {y}"),
            Segment::Close => out.write_str("Z"),
        })
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Display for Tenths {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        match (self.0.unsigned_abs() / 10, self.0.unsigned_abs() % 10) {
            (whole, 0) => write!(out, "{sign}{whole}"),
            (whole, tenth) => write!(out, "{sign}{whole}.{tenth}"),
        }
    }
}
