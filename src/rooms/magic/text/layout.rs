//! Finds the planes among rows of numbers.

use super::rows::{Row, Sheet};
use super::{Layout, ReadError, Reading};
use crate::{Cube, ORDERS};

pub(super) fn arrange(sheet: &Sheet) -> Result<Reading, ReadError> {
    let width = usual_width(&sheet.rows).ok_or(ReadError::Empty)?;
    check_labels(sheet, width)?;
    let reading = |rows: &[Row]| {
        let (cube, layout) = planes(sheet, rows)?;
        Some(Reading { cube, layout, headings: sheet.headings + sheet.rows.len() - rows.len() })
    };
    reading(&sheet.rows)
        .or_else(|| reading(&without_numbering(sheet, width)?))
        .ok_or_else(|| diagnose(sheet, width))
}

fn usual_width(rows: &[Row]) -> Option<usize> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.span.len()).collect();
    widths.sort();
    widths.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0])
}

/// Words may start every row, or the first row of every plane. Any others are slips.
fn check_labels(sheet: &Sheet, width: usize) -> Result<(), ReadError> {
    let Sheet { labels, rows, .. } = sheet;
    let out_of_step = labels.iter().find(|(row, _)| row % width != 0);
    let regular = labels.len() == rows.len() || out_of_step.is_none() && labels.len() == width;
    match out_of_step.or(labels.first()) {
        Some((_, place)) if !regular => Err(place.error()),
        _ => Ok(()),
    }
}

/// Reads bands of n rows, each with one or more planes side by side.
fn planes(sheet: &Sheet, rows: &[Row]) -> Option<(Cube, Layout)> {
    let count: usize = rows.iter().map(|row| row.span.len()).sum();
    let order = ORDERS.into_iter().find(|order| order.pow(3) == count)?;
    let all_hold = |rows: &[Row], width: usize| rows.iter().all(|row| row.span.len() == width);
    let of_row = |row: &Row| &sheet.numbers[row.span.clone()];
    let is_list = rows.len() == 1 || all_hold(rows, 1);
    if is_list || sheet.bracketed && all_hold(rows, order * order) {
        return Some((Cube::new(rows.iter().flat_map(of_row).copied().collect())?, Layout::List));
    }
    let layout = if all_hold(rows, order) {
        Layout::Stacked
    } else if rows.len() == order {
        Layout::SideBySide
    } else {
        Layout::Bands
    };
    let mut numbers = Vec::with_capacity(count);
    for band in rows.chunks(order) {
        let width = band[0].span.len();
        // Without gaps, bands cannot be told from a list that was wrapped at some width.
        let marked = layout != Layout::Bands || band[0].after_gap;
        if !marked || band.len() != order || width % order != 0 || !all_hold(band, width) {
            return None;
        }
        for left in (0..width).step_by(order) {
            numbers.extend(band.iter().flat_map(|row| &of_row(row)[left..left + order]));
        }
    }
    Some((Cube::new(numbers)?, layout))
}

/// Whether the numbers count up from 0 or 1, starting again after every `period`.
fn counts_up(numbers: &[i32], period: usize) -> bool {
    let step = |(index, &number): (usize, &i32)| number == numbers[0] + (index % period) as i32;
    matches!(numbers.first(), Some(0 | 1)) && numbers.iter().enumerate().all(step)
}

/// The rows without headings that are bare numbers: the order, or the numbers of the planes,
/// columns or rows. They must be complete, so that a surplus number is never dropped.
fn without_numbering(sheet: &Sheet, width: usize) -> Option<Vec<Row>> {
    let (mut rows, mut singles, mut after_gap) = (Vec::new(), Vec::new(), false);
    for row in &sheet.rows {
        let numbers = &sheet.numbers[row.span.clone()];
        after_gap |= row.after_gap;
        if numbers.len() == 1 && width > 1 {
            singles.push((rows.len(), numbers[0]));
            after_gap = true;
        } else if !(after_gap && numbers.len() >= 3 && counts_up(numbers, usize::MAX)) {
            rows.push(Row { after_gap: std::mem::take(&mut after_gap), ..row.clone() });
        }
    }
    let count: usize = rows.iter().map(|row| row.span.len()).sum();
    let order =
        ORDERS.into_iter().find(|order| [count, count - rows.len()].contains(&order.pow(3)))?;
    if count != order.pow(3) {
        let first_column: Vec<_> = rows.iter().map(|row| sheet.numbers[row.span.start]).collect();
        if !counts_up(&first_column, usize::MAX) && !counts_up(&first_column, order) {
            return None;
        }
        rows.iter_mut().for_each(|row| row.span.start += 1);
    }
    let singles = singles.strip_prefix(&[(0, order as i32)]).unwrap_or(&singles);
    let (places, numbers): (Vec<_>, Vec<_>) = singles.iter().copied().unzip();
    let number_the_planes = counts_up(&numbers, usize::MAX)
        && places.into_iter().eq((0..order).map(|plane| plane * order));
    (singles.is_empty() || number_the_planes).then_some(rows)
}

/// The likeliest reason why the rows are no cube.
fn diagnose(sheet: &Sheet, width: usize) -> ReadError {
    let rows = &sheet.rows;
    if let Some((_, place)) = sheet.doubts.iter().find(|(numbers, _)| numbers + 1 >= width) {
        return place.error();
    }
    if let Some(row) = rows.iter().find(|row| row.span.len() != width) {
        return ReadError::Row { line: row.line, found: row.span.len(), usual: width };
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
