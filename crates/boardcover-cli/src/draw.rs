//! `boardcover draw`.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use boardcover::queens::count::Job;
use boardcover_views::{
    figure::{FigureFormat, Progress, Undrawn},
    link,
};

use crate::{failure::Failure, queens::threads};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A whole address, or just its parameters, in quotes: 'puzzle=tromino&n=8&hole=r2c3'
    link: String,
    /// How to print the figure
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Write it to this file, in UTF-8 whatever the shell
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// A picture, light unless the link says theme=dark
    #[default]
    Svg,
    /// A tikzpicture, 10 cm across
    Tikz,
    /// A line for each row of the board
    Text,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let params = params_in(&arguments.link)?;
    let params: Vec<_> = params.iter().map(|(name, value)| (&name[..], &value[..])).collect();
    let link = link::read(&params, &["en"]);
    let format = match arguments.format {
        Format::Svg => FigureFormat::Svg,
        Format::Tikz => FigureFormat::Tikz,
        Format::Text => FigureFormat::Text,
    };
    let (mut progress, mut never) = (Progress::default(), || false);
    let file = loop {
        match link.file(format, &mut progress, &mut never) {
            Err(Undrawn::Paused) => {}
            Err(Undrawn::NeedsCount(problem, goal)) => {
                progress.record(threads::solve(Job::new(&problem, goal), None));
            }
            file => break file.map_err(|cause| Failure::BadInput(cause.to_string()))?,
        }
    };
    match &arguments.output {
        Some(path) => fs::write(path, file)
            .map_err(|cause| Failure::bad("--output", &path.to_string_lossy(), cause))?,
        None => io::stdout().write_all(file.as_bytes())?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The parameters of the query and then those of the fragment, which therefore win.
fn params_in(given: &str) -> Result<Vec<(String, String)>, Failure> {
    // A link may be copied from HTML, or from between Markdown's angle brackets.
    let text = given.trim().trim_matches(['<', '>', '"', '\'']).replace("&amp;", "&");
    let (before, fragment) = text.split_once('#').unwrap_or((&text, ""));
    let (page, query) = before.split_once('?').unwrap_or(match before.contains('=') {
        true => ("", before),
        false => (before, ""),
    });
    let pairs = [query, fragment].into_iter().flat_map(|it| form_urlencoded::parse(it.as_bytes()));
    let params: Vec<_> =
        pairs.map(|(name, value)| (name.trim().to_lowercase(), value.into_owned())).collect();
    // Unknown parameters are ignored, so a mistyped link would otherwise draw the default figure.
    let is_ours = |name: &String| link::all_params().iter().any(|it| it.name == name);
    let is_address = page.contains('/') || page.ends_with(".html");
    if is_address || text.is_empty() || params.iter().any(|(name, _)| is_ours(name)) {
        return Ok(params);
    }
    Err(Failure::bad("link", given, "give an address, or parameters such as 'n=8&m=5'"))
}
