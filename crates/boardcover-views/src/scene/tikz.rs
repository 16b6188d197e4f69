//! A scene as a TikZ picture, always in the light palette, since it is bound for paper.

use std::collections::BTreeSet;

use super::{
    Label, Layer, Paint, Path, Rect, Scene, Surface, Theme, palette::DASH, path::Segment, raster,
};

/// 10 cm.
const LONG_SIDE_POINTS: f64 = 284.5;
/// TeX's memory holds the whole picture, so a raster is sampled down to this many cells a side.
const MAX_RASTER_SIDE: usize = 128;
/// TikZ takes time quadratic in the length of a path.
const OUTLINES_PER_PATH: usize = 100;

impl Scene {
    pub fn tikz(&self, title: &str) -> String {
        let Surface { width, height, .. } = self.frame.surface;
        let unit = LONG_SIDE_POINTS / width.max(height);
        let definition = |paint: &Paint| {
            let colour = Theme::Light.colour(*paint)[1..].to_uppercase();
            format!(r"\definecolor{{bc-{paint}}}{{HTML}}{{{colour}}}")
        };
        let colours: BTreeSet<_> = self.layers.iter().flat_map(paints).map(definition).collect();
        let body: String = (colours.into_iter())
            .chain([format!(r"\clip (0,0) rectangle {};", point(width, height))])
            .chain(self.layers.iter().flat_map(|layer| commands(layer, unit)))
            .map(|line| format!("  {line}\n"))
            .collect();
        // `^^M` would end the comment, as a line break does.
        let title = title.replace(|c: char| c.is_control() || c.is_whitespace() || c == '^', " ");
        format!(
            r"% {title}
% Needs \usepackage{{tikz}}.
\begin{{tikzpicture}}[x={unit:.4}pt, y=-{unit:.4}pt, line join=round, font=\sffamily\fontsize{{10}}{{10}}\selectfont]
{body}\end{{tikzpicture}}
"
        )
    }
}

fn paints(layer: &Layer) -> &[Paint] {
    match layer {
        Layer::Raster { palette, .. } => palette,
        Layer::Fill { paint, .. } | Layer::Stroke { paint, .. } | Layer::Labels { paint, .. } => {
            std::slice::from_ref(paint)
        }
    }
}

/// `unit` is a pixel in points.
fn commands(layer: &Layer, unit: f64) -> Vec<String> {
    match *layer {
        Layer::Fill { ref path, paint, opacity } => {
            let tint = if opacity < 1.0 { format!(", opacity={opacity}") } else { String::new() };
            batched(&format!(r"\fill[bc-{paint}{tint}]"), &outlines(path))
        }
        Layer::Stroke { ref path, paint, width, dashed } => {
            let (width, [on, off]) = (width * unit, DASH.map(|widths| widths * width * unit));
            let ends = match dashed {
                true => format!("dash pattern=on {on:.4}pt off {off:.4}pt"),
                false => "line cap=round".to_owned(),
            };
            batched(
                &format!(r"\draw[bc-{paint}, line width={width:.4}pt, {ends}]"),
                &outlines(path),
            )
        }
        Layer::Labels { ref labels, paint, size } => {
            // Scaled from one size, since the default fonts come only in a few.
            let scale = size * unit / 10.0;
            let style = format!(r"\tikzset{{bc/.style={{text=bc-{paint}, scale={scale:.3}}}}}");
            let node = |Label { x, y, text }: &Label| {
                format!(r"\node[bc] at {} {{{}}};", point(*x, *y), escaped(text))
            };
            [style].into_iter().chain(labels.iter().map(node)).collect()
        }
        Layer::Raster { rect, columns, ref palette, ref cells } => {
            let mut runs = vec![Vec::new(); palette.len()];
            for (cell, run) in raster::runs(rect, columns, cells, MAX_RASTER_SIDE) {
                let Rect { left, top, right, bottom } = run;
                let rectangle = format!(" {} rectangle {}", point(left, top), point(right, bottom));
                runs[usize::from(cell)].push(rectangle);
            }
            // A hairline in the same colour hides the seams that PDF viewers show between fills.
            let command = |paint| format!(r"\filldraw[bc-{paint}, line width=0.1pt]");
            palette
                .iter()
                .zip(runs)
                .flat_map(|(paint, runs)| batched(&command(paint), &runs))
                .collect()
        }
    }
}

fn batched(command: &str, outlines: &[String]) -> Vec<String> {
    outlines
        .chunks(OUTLINES_PER_PATH)
        .map(|batch| format!("{command}{};", batch.concat()))
        .collect()
}

/// Each outline of `path`, in TikZ's notation.
fn outlines(path: &Path) -> Vec<String> {
    let command = |segment: &Segment| match segment {
        Segment::Move([x, y]) => format!("\n    ({x},{y})"),
        Segment::Line([x, y]) => format!(" -- ({x},{y})"),
        Segment::Curve([[a, b], [c, d], [x, y]]) => {
            format!(" .. controls ({a},{b}) and ({c},{d}) .. ({x},{y})")
        }
        Segment::Close => " -- cycle".to_owned(),
    };
    path.outlines().map(|outline| outline.iter().map(command).collect()).collect()
}

fn point(x: f64, y: f64) -> String {
    format!("({},{})", (x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0)
}

fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        '×' => r"\ensuremath\times{}".to_owned(),
        '‑' => "-".to_owned(),
        'ᵏ' => r"\textsuperscript{k}".to_owned(),
        '–' => "--".to_owned(),
        'Σ' => r"\ensuremath\Sigma{}".to_owned(),
        _ if character.is_control() => " ".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
