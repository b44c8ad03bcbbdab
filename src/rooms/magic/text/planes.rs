//! Finds the planes among rows of numbers, or says why there are none.

use errors::magic::{MagicNote, ReadError};

use super::margins;
use super::reading::{Layout, Reading};
use super::rows::{Row, Rows};
use crate::{Axis, Cube, ORDERS};

pub(super) fn arrange(text: &Rows) -> Result<Reading, ReadError> {
    let width = usual_width(&text.rows).ok_or(ReadError::Empty)?;
    let Some((cube, layout)) = planes(text) else {
        return margins::strip(text)?.ok_or_else(|| diagnose(text, width));
    };
    if ends_in_totals(&cube) {
        return Err(ReadError::CubeOrTotals { order: cube.order() });
    }
    let labelled = count_labels(text, cube.order())?;
    let notes =
        (labelled > 0).then_some(MagicNote::Labels { lines: labelled }).into_iter().collect();
    Ok(Reading { cube, layout, headings: text.headings, notes })
}

fn usual_width(rows: &[Row]) -> Option<usize> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.span.len()).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0])
}

/// How many rows have words. They may stand beside the planes, in every row or in the first of
/// every plane. Any others are slips.
fn count_labels(text: &Rows, order: usize) -> Result<usize, ReadError> {
    let mut words = text.rows.iter().flat_map(|row| text.words(row));
    if let Some((_, word)) = words.find(|(before, _)| before % order != 0) {
        return Err(word.error());
    }
    let first_word = |(index, row)| Some((index, text.words(row).first()?.1));
    let labelled: Vec<_> = text.rows.iter().enumerate().filter_map(first_word).collect();
    let out_of_step = labelled.iter().find(|(index, _)| index % order != 0);
    let expected = text.rows.len().div_ceil(if out_of_step.is_some() { 1 } else { order });
    match out_of_step.or(labelled.first()) {
        Some((_, word)) if labelled.len() != expected => Err(word.error()),
        _ => Ok(labelled.len()),
    }
}

/// Takes every number for a cell: in bands of n rows, each with one or more planes side by side.
fn planes(text: &Rows) -> Option<(Cube, Layout)> {
    let rows = &text.rows;
    let order = ORDERS.into_iter().find(|order| order.pow(3) == text.numbers.len())?;
    let all_hold = |rows: &[Row], width: usize| rows.iter().all(|row| row.span.len() == width);
    if rows.len() == 1 || all_hold(rows, 1) || text.bracketed && all_hold(rows, order * order) {
        return Some((Cube::new(text.numbers.clone())?, Layout::List));
    }
    let layout = Layout::of_bands(rows.len() / order, order);
    let mut numbers = Vec::with_capacity(text.numbers.len());
    for band in rows.chunks(order) {
        let width = band[0].span.len();
        // Without gaps, bands cannot be told from a list that was wrapped at some width.
        let marked = layout != Layout::Bands || band[0].after_gap;
        if !marked || band.len() != order || width % order != 0 || !all_hold(band, width) {
            return None;
        }
        for left in (0..width).step_by(order) {
            numbers.extend(band.iter().flat_map(|row| &text.numbers(row)[left..left + order]));
        }
    }
    Some((Cube::new(numbers)?, layout))
}

/// Whether it could be a smaller cube with the totals of its rows, columns and pillars.
fn ends_in_totals(cube: &Cube) -> bool {
    let last = cube.order() - 1;
    let is_totalled = |axis: Axis, down, across| {
        let number = |slice| i64::from(cube[axis.cell([slice, down, across])]);
        (0..last).map(number).sum::<i64>() == number(last)
    };
    let all_are = |axis| (0..last * last).all(|at| is_totalled(axis, at / last, at % last));
    ORDERS.contains(&last)
        && Axis::ALL.into_iter().all(all_are)
        && cube.numbers().iter().any(|&number| number != 0)
}

/// The likeliest reason why the rows are no cube.
fn diagnose(text: &Rows, width: usize) -> ReadError {
    let rows = &text.rows;
    if let Some((_, word)) = text.doubts.iter().find(|(numbers, _)| numbers + 1 >= width) {
        return word.error();
    }
    // The rows of a plane say more of a fault than the lines that number its columns do.
    let counts_up = |row: &&Row| margins::counts_up(text.numbers(row), 0);
    let odd = || rows.iter().filter(|row| row.span.len() != width);
    if let Some(row) = odd().find(|row| row.span.len() < 2 || !counts_up(row)).or(odd().next()) {
        let usual_words = rows.iter().map(|row| row.words.len()).sum::<usize>() / rows.len();
        let slips = text.words(row).get(usual_words..).unwrap_or_default();
        let mut words = text.words(row).iter();
        return match words.find(|(before, _)| *before > 0).or(slips.first()) {
            Some((_, word)) if !slips.is_empty() && row.span.len() < width => word.error(),
            _ => ReadError::Row { line: row.line, found: row.span.len(), usual: width },
        };
    }
    let blocks: Vec<_> = rows.chunk_by(|_, next| !next.after_gap).collect();
    let odd_blocks: Vec<_> = blocks.iter().filter(|block| block.len() != width).collect();
    match odd_blocks.first() {
        Some(block) if 2 * odd_blocks.len() <= blocks.len() => {
            ReadError::Plane { line: block[0].line, found: block.len(), order: width }
        }
        _ => {
            let (first_line, last_line) = (rows[0].line, rows[rows.len() - 1].line);
            ReadError::Shape { first_line, last_line, rows: rows.len(), width }
        }
    }
}
