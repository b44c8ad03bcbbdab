//! A single square, which is looked for in a text that holds no cube.

use errors::magic::MagicNote;

use super::reading::Array;
use super::rows::Rows;
use super::{LONGEST_TEXT, code, json};
use crate::{MagicSquare, ORDERS};

pub fn read_square(text: &str) -> Option<(MagicSquare, Vec<MagicNote>)> {
    let text =
        Some(text.trim_start_matches('\u{feff}')).filter(|text| text.len() <= LONGEST_TEXT)?;
    if let Some(square) = json::read(text).ok()? {
        return Some((square, Vec::new()));
    }
    match code::read(text).ok()? {
        Some(reading) => Some((reading.cube, reading.notes)),
        None => from_rows(&Rows::read(text).ok()?),
    }
}

pub fn write_square(square: &MagicSquare) -> String {
    super::write_rows(square.numbers(), square.order())
}

fn from_rows(text: &Rows) -> Option<(MagicSquare, Vec<MagicNote>)> {
    if text.rows.iter().any(|row| !text.words(row).is_empty()) {
        return None;
    }
    let mut rows: Vec<&[i32]> = text.rows.iter().map(|row| text.numbers(row)).collect();
    if rows.len() > 1 {
        strip_totals(&mut rows);
    }
    let square = MagicSquare::new(rows.concat())?;
    let is_square = rows.len() == 1 || rows.iter().all(|row| row.len() == square.order());
    // Eight rows of eight may be a cube's planes, two by two, unless they add up as a square.
    let could_be_cube = ORDERS.into_iter().any(|order| order.pow(3) == square.numbers().len());
    let count = text.numbers.len() - square.numbers().len();
    let notes = (count > 0).then_some(MagicNote::Totals { count }).into_iter().collect();
    (is_square && !(could_be_cube && square.class() == "not magic")).then_some((square, notes))
}

/// Leaves out a last row and a last column in which most numbers are the sums of the others.
fn strip_totals(rows: &mut Vec<&[i32]>) {
    let is_total = |line: &[i32]| {
        let sum = |rest: &[i32]| rest.iter().copied().map(i64::from).sum::<i64>();
        line.split_last().is_some_and(|(&last, rest)| last != 0 && sum(rest) == i64::from(last))
    };
    let width = rows.iter().map(|row| row.len()).min().unwrap_or(0);
    let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>();
    if 2 * (0..width).filter(|&at| is_total(&column(at))).count() > width {
        rows.pop();
    }
    if 2 * rows.iter().filter(|row| is_total(row)).count() > rows.len() {
        rows.iter_mut().for_each(|row| *row = &row[..row.len().saturating_sub(1)]);
    }
}

impl Array for MagicSquare {
    fn shaped(numbers: Vec<i32>, shape: &[usize]) -> Option<Self> {
        Self::new(numbers).filter(|square| shape.len() == 1 || shape == [square.order(); 2])
    }

    fn order(&self) -> usize {
        self.order()
    }

    fn transposed(&self) -> Self {
        let order = self.order();
        let numbers = (0..order * order).map(|at| self.at(at % order, at / order));
        Self::new(numbers.collect()).expect("as many numbers as before")
    }
}
