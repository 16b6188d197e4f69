//! A scene as an SVG file.

use super::{
    Label, Layer, Path, Scene, Surface, Theme,
    palette::{BASELINE_DROP, DASH, LABEL_FONT},
    raster,
};

impl Scene {
    pub fn svg(&self, theme: Theme, title: &str) -> String {
        let Surface { width, height, pixel_ratio } = self.frame.surface;
        let (css_width, css_height) = (width / pixel_ratio, height / pixel_ratio);
        let layers: String = self.layers.iter().map(|it| markup(it, theme) + "\n").collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{css_width}" height="{css_height}" viewBox="0 0 {width} {height}" font-family="{LABEL_FONT}" text-anchor="middle" stroke-linejoin="round">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{}"/>
{layers}</svg>
"#,
            escaped(title),
            theme.backdrop(),
        )
    }
}

fn markup(layer: &Layer, theme: Theme) -> String {
    let shape = |style: String, path: &Path| format!(r#"<path {style} d="{path}"/>"#);
    match *layer {
        Layer::Fill { ref path, paint, opacity } => {
            let tint =
                if opacity < 1.0 { format!(r#" opacity="{opacity}""#) } else { String::new() };
            shape(format!(r#"fill="{}"{tint}"#, theme.colour(paint)), path)
        }
        Layer::Stroke { ref path, paint, width, dashed } => {
            let (colour, [on, off]) = (theme.colour(paint), DASH.map(|widths| widths * width));
            let ends = match dashed {
                true => format!(r#"stroke-dasharray="{on} {off}""#),
                false => r#"stroke-linecap="round""#.to_owned(),
            };
            shape(
                format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.1}" {ends}"#),
                path,
            )
        }
        Layer::Labels { ref labels, paint, size } => {
            let text = |Label { x, y, text }: &Label| {
                let baseline = y + size * BASELINE_DROP;
                format!(r#"<text x="{x:.1}" y="{baseline:.1}">{}</text>"#, escaped(text))
            };
            let texts: String = labels.iter().map(text).collect();
            format!(r#"<g fill="{}" font-size="{size:.1}">{texts}</g>"#, theme.colour(paint))
        }
        Layer::Raster { rect, columns, ref palette, ref cells } => {
            let mut paths = vec![Path::new(); palette.len()];
            for (cell, run) in raster::runs(rect, columns, cells, usize::MAX) {
                paths[usize::from(cell)].rect(run);
            }
            let style =
                |paint| format!(r#"fill="{}" shape-rendering="crispEdges""#, theme.colour(paint));
            palette.iter().zip(&paths).map(|(&paint, path)| shape(style(paint), path)).collect()
        }
    }
}

fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(character)),
        // XML has no way to write these.
        '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
