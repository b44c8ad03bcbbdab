//! Cubes as people keep them: planes stacked or side by side, spreadsheet files, and JSON.

mod json;
mod layout;
mod rows;
mod tokens;

use std::fmt::Write;

use crate::{Cube, ORDERS};

/// The longest text that is read. A cube of order 64 takes under 2 MB.
pub const LONGEST_TEXT: usize = 8_000_000;

/// Twice the cells of the largest cube, which leaves room for numbered rows.
const MOST_NUMBERS: usize = 2 * ORDERS.end().pow(3);

/// A cube that was read, and how its text was understood.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    pub cube: Cube,
    pub layout: Layout,
    /// How many lines were passed over as headings.
    pub headings: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Stacked,
    SideBySide,
    /// Several bands of planes side by side.
    Bands,
    /// One list, in reading order.
    List,
    Json,
}

impl Reading {
    /// A sentence that lets the user see that the text was understood.
    pub fn description(&self) -> String {
        let order = self.cube.order();
        let layout = match self.layout {
            Layout::Stacked => "one below another",
            Layout::SideBySide => "side by side",
            Layout::Bands => "in bands, left to right and then down",
            Layout::List => "listed one after another",
            Layout::Json => "in JSON",
        };
        let skipped = match self.headings {
            0 => String::new(),
            1 => ", passing over 1 heading".to_owned(),
            count => format!(", passing over {count} headings"),
        };
        format!("Read as {order} planes {layout}{skipped}.")
    }
}

/// Why a text is not a cube. Lines count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("There are no rows of numbers here. Give the planes of a cube, a row to a line.")]
    Empty,
    #[error("This is too large. The limit is order 64, in at most 8 MB of text.")]
    TooLarge,
    #[error("Line {line}, item {item}: “{word}” is not a whole number.")]
    Word { line: usize, item: usize, word: String },
    #[error("Line {line}, item {item}: {word} is out of range. The limit is ±2,147,483,647.")]
    Range { line: usize, item: usize, word: String },
    #[error(
        "Line {line}, item {item}: “{word}” could be a fraction, or have its thousands marked. \
         Write whole numbers in digits alone."
    )]
    Grouped { line: usize, item: usize, word: String },
    #[error("Line {line} has {}, but most rows have {usual}.", counted(*found, "number"))]
    Row { line: usize, found: usize, usual: usize },
    #[error(
        "The plane that starts on line {line} has {}, but a plane of order {order} has {order}.",
        counted(*found, "row")
    )]
    Plane { line: usize, found: usize, order: usize },
    #[error(
        "{}: {} of {}. {}",
        span(*first_line, *last_line), counted(*rows, "row"), counted(*width, "number"),
        advice(*rows, *width)
    )]
    Shape { first_line: usize, last_line: usize, rows: usize, width: usize },
    #[error("This JSON is not well formed: {0}.")]
    Syntax(String),
    #[error("In the JSON, {place} {fault}.")]
    Json { place: String, fault: String },
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn span(first: usize, last: usize) -> String {
    if first == last { format!("Line {first}") } else { format!("Lines {first} to {last}") }
}

/// What a cube near to this shape would have.
fn advice(rows: usize, width: usize) -> String {
    let distance = |order: &usize| order.pow(3).abs_diff(rows * width);
    let nearest = ORDERS.min_by_key(distance).unwrap_or(*ORDERS.start());
    if rows == width && distance(&nearest) == 0 {
        "That could be one square or several planes. If they are planes, put a blank row between \
         their bands."
            .to_owned()
    } else if ORDERS.contains(&width) && rows > 1 && rows * rows != width && width != nearest.pow(2)
    {
        format!("A cube of order {width} has {} such rows.", width * width)
    } else {
        format!(
            "Orders run from 3 to 64. The nearest, {nearest}, has {} numbers, in {} rows of \
             {nearest} or {nearest} rows of {1}.",
            nearest.pow(3),
            nearest.pow(2)
        )
    }
}

/// Reads a cube, in time proportional to the text.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.len() > LONGEST_TEXT {
        return Err(ReadError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    match json::read(text)? {
        Some(cube) => Ok(Reading { cube, layout: Layout::Json, headings: 0 }),
        None => layout::arrange(&rows::Sheet::read(text)?),
    }
}

/// The planes one below another, in aligned columns, with a blank line between them.
pub fn write(cube: &Cube) -> String {
    let numbers = cube.numbers();
    let extremes = [numbers.iter().min(), numbers.iter().max()];
    let width =
        extremes.iter().flatten().map(|number| number.to_string().len()).fold(0, usize::max);
    let mut text = String::new();
    for (index, row) in numbers.chunks(cube.order()).enumerate() {
        if index > 0 && index % cube.order() == 0 {
            text.push('\n');
        }
        for (column, number) in row.iter().enumerate() {
            let _ = write!(text, "{number:>0$}", width + usize::from(column > 0));
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests;
