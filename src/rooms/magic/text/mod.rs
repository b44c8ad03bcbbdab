//! Cubes as people keep them: planes stacked or side by side, spreadsheet files, JSON, and code.

mod code;
mod json;
mod margins;
mod planes;
mod reading;
mod rows;
mod square;
mod tokens;

use std::fmt::Write;

use codec::saves::Csv;
use errors::magic::ReadError;

pub use self::reading::{Layout, Reading};
pub use self::square::{read_square, write_square};
use crate::Cube;

/// The longest text that is read. A cube of order 64 takes under 2 MB.
pub const LONGEST_TEXT: usize = 8_000_000;

/// Reads a cube, in time proportional to the text.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.len() > LONGEST_TEXT {
        return Err(ReadError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some(cube) = json::read(text)? {
        return Ok(Reading { cube, layout: Layout::Json, headings: 0, notes: Vec::new() });
    }
    code::read(text)?.map_or_else(|| planes::arrange(&rows::Rows::read(text)?), Ok)
}

/// The planes one below another, in aligned columns, with a blank line between them.
pub fn write(cube: &Cube) -> String {
    write_rows(cube.numbers(), cube.order())
}

fn write_rows(numbers: &[i32], order: usize) -> String {
    let extremes = [numbers.iter().min(), numbers.iter().max()];
    let width =
        extremes.iter().flatten().map(|number| number.to_string().len()).fold(0, usize::max);
    let mut text = String::new();
    for (index, row) in numbers.chunks(order).enumerate() {
        if index > 0 && index % order == 0 {
            text.push('\n');
        }
        for (column, number) in row.iter().enumerate() {
            let _ = write!(text, "{number:>0$}", width + usize::from(column > 0));
        }
        text.push('\n');
    }
    text
}

/// The planes one below another, with an empty row between them.
pub fn write_csv(cube: &Cube) -> String {
    let mut csv = Csv::default();
    for (index, row) in cube.numbers().chunks(cube.order()).enumerate() {
        if index > 0 && index % cube.order() == 0 {
            csv.end_row();
        }
        row.iter().for_each(|number| csv.cell(&number.to_string()));
        csv.end_row();
    }
    csv.finish()
}

#[cfg(test)]
mod tests;
