//! Outlines, as SVG path data with absolute `M`, `L`, `C` and `Z` only.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Point, Rect};

/// How far a control point sits along the tangent, for a cubic that follows a quarter circle.
const QUARTER_CIRCLE_HANDLE: f64 = 0.5523;

/// Any number of outlines, filled by the non-zero rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Path(String);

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

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.command('M', &[from]);
        self.command('L', &[to]);
    }

    pub fn polygon(&mut self, points: &[Point]) {
        for (index, &point) in points.iter().enumerate() {
            self.command(if index == 0 { 'M' } else { 'L' }, &[point]);
        }
        self.0.push('Z');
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
        self.command('M', &[(x + right, y)]);
        for _ in 0..4 {
            let turned = |along: f64, across: f64| {
                (x + along * right - across * down, y + along * down + across * right)
            };
            self.command('C', &[turned(1.0, handle), turned(handle, 1.0), turned(0.0, 1.0)]);
            (right, down) = (-down, right);
        }
        self.0.push('Z');
    }

    fn command(&mut self, letter: char, points: &[Point]) {
        self.0.push(letter);
        for (index, &(x, y)) in points.iter().enumerate() {
            if index > 0 {
                self.0.push(' ');
            }
            self.number(x);
            self.0.push(' ');
            self.number(y);
        }
    }

    /// In tenths of a pixel, as whole numbers: a dense board has thousands, and they print faster.
    fn number(&mut self, value: f64) {
        let tenths = (value * 10.0).round() as i32;
        let sign = if tenths < 0 { "-" } else { "" };
        let (whole, tenth) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
        let written = match tenth {
            0 => write!(self.0, "{sign}{whole}"),
            _ => write!(self.0, "{sign}{whole}.{tenth}"),
        };
        written.expect("a String takes any text");
    }
}
