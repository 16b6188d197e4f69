//! Every colour, for the page and its pictures alike. The tones are Okabe and Ito's hues for
//! colour-blind readers, lightened so that dark numbers read on them.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tsify::Tsify;

use super::{Paint, RAMP_STEPS, Role};

pub(super) const LABEL_FONT: &str = "system-ui, sans-serif";
/// From a label's centre down to its baseline, as a share of the font size.
pub(super) const BASELINE_DROP: f64 = 0.36;
/// A dash and its gap, in line widths.
pub(super) const DASH: [f64; 2] = [3.0, 2.0];

/// Each shade in the light theme, then in the dark.
const RAMP: [[&str; 2]; RAMP_STEPS as usize] = [
    ["#f9fbdc", "#e2e5c5"],
    ["#e6f4c0", "#cfdfab"],
    ["#c9e9b6", "#b4d6a3"],
    ["#a5dbb9", "#93caa7"],
    ["#80cdbf", "#71beaf"],
    ["#61bec5", "#54b0b7"],
    ["#4daccc", "#44a0c0"],
    ["#4e9bd4", "#4690c8"],
    ["#628bd9", "#5981ce"],
];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, Tsify,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    /// As `#rrggbb`.
    pub fn colour(self, paint: Paint) -> &'static str {
        let light_and_dark = match paint {
            Paint::Ramp(step) => RAMP[usize::from(step)],
            Paint::Role(Role::Paper) => ["#fbfaf7", "#15181e"],
            Paint::Role(Role::Panel) => ["#f1eee7", "#21262f"],
            Paint::Role(Role::Rule) => ["#dedad0", "#333a46"],
            Paint::Role(Role::Ink) => ["#1f2430", "#eeece6"],
            Paint::Role(Role::Muted) => ["#5b6270", "#a4abb8"],
            Paint::Role(Role::Border) => ["#8a877f", "#747d8c"],
            Paint::Role(Role::LightSquare) => ["#f5f0e4", "#434b5a"],
            Paint::Role(Role::DarkSquare) => ["#dbd1ba", "#313845"],
            Paint::Role(Role::Accent) => ["#1a5fb8", "#84bbff"],
            Paint::Role(Role::OnAccent) => ["#ffffff", "#10151d"],
            Paint::Role(Role::Good) => ["#11734b", "#5fd1a0"],
            Paint::Role(Role::Bad) => ["#bb321a", "#ff9480"],
            Paint::Role(Role::Warning) => ["#955800", "#f0b54d"],
            Paint::Role(Role::Hole) => ["#1f2430", "#000000"],
            Paint::Role(Role::PieceInk) => ["#1f2430", "#12151b"],
            Paint::Role(Role::ToneA) => ["#8fc7ee", "#76b0d9"],
            Paint::Role(Role::ToneB) => ["#f3bd61", "#dca84f"],
            Paint::Role(Role::ToneC) => ["#74ccad", "#5cb496"],
            Paint::Role(Role::ToneD) => ["#e6abcc", "#cf93b5"],
            Paint::Role(Role::ToneE) => ["#f4ed9a", "#dbd484"],
            Paint::Role(Role::ToneF) => ["#b5b0e8", "#9f9ad6"],
        };
        light_and_dark[self as usize]
    }

    /// Behind an exported picture. A light one is white, like the page that it will sit on.
    pub fn backdrop(self) -> &'static str {
        if self == Self::Light { "#ffffff" } else { self.colour(Role::Paper.into()) }
    }
}

/// All that the page's canvas and style sheet need to match the exports.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Style {
    /// Each paint, and `backdrop`, with its colour in the light theme and in the dark.
    colours: Vec<(String, [&'static str; 2])>,
    ramp_steps: u8,
    label_font: &'static str,
    baseline_drop: f64,
    dash: [f64; 2],
}

impl Default for Style {
    fn default() -> Self {
        let themes = [Theme::Light, Theme::Dark];
        let paints = Role::VARIANTS.iter().copied().map(Paint::from);
        let colours = (paints.chain((0..RAMP_STEPS).map(Paint::Ramp)))
            .map(|paint| (paint.to_string(), themes.map(|theme| theme.colour(paint))))
            .chain([("backdrop".to_owned(), themes.map(Theme::backdrop))]);
        Self {
            colours: colours.collect(),
            ramp_steps: RAMP_STEPS,
            label_font: LABEL_FONT,
            baseline_drop: BASELINE_DROP,
            dash: DASH,
        }
    }
}
