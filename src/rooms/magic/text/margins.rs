//! A cube with numbers round it that are not cells: labels, and totals.
//!
//! Every arrangement that takes as many lines as the text has is tried. A number is left out only
//! on evidence: labels count up and are complete, and most totals are the sums beside them.

use errors::magic::{MagicNote, ReadError};

use super::reading::{Layout, Reading};
use super::rows::{Row, Rows};
use crate::{Cube, ORDERS};

/// The most labels before a row, and the most lines of labels above a band or above them all.
const MOST_LABELS: usize = 2;

/// One way in which planes and their margins could be laid out.
#[derive(Clone, Copy)]
struct Arrangement {
    order: usize,
    /// How many planes stand side by side in a band.
    across: usize,
    /// Lines of labels above each band.
    headers: usize,
    /// Each 0 or 1: a line of totals under a band, and a label before and a total after a row.
    footers: usize,
    labels: usize,
    totals: usize,
}

/// The one cube that the rows hold within their margins, if they hold any.
pub(super) fn strip(text: &Rows) -> Result<Option<Reading>, ReadError> {
    let mut found: Option<Reading> = None;
    for (order, across) in ORDERS.flat_map(|order| (1..=order).map(move |across| (order, across))) {
        if !(order.pow(3)..=2 * (order + 2).pow(3)).contains(&text.numbers.len()) {
            continue;
        }
        for (headers, bits) in (0..=MOST_LABELS).flat_map(|at| (0..8).map(move |bits| (at, bits))) {
            let [footers, labels, totals] = [0, 1, 2].map(|bit| bits >> bit & 1);
            let arrangement = Arrangement { order, across, headers, footers, labels, totals };
            if let Some(reading) = arrangement.read(text) {
                if found.as_ref().is_some_and(|other| other.cube != reading.cube) {
                    return Err(ReadError::AmbiguousMargins);
                }
                found.get_or_insert(reading);
            }
        }
    }
    Ok(found)
}

/// Whether the numbers count up from `first`, or from one more.
pub(super) fn counts_up(numbers: &[i32], first: usize) -> bool {
    [first, first + 1]
        .into_iter()
        .any(|first| (first as i32..).zip(numbers).all(|(at, &is)| at == is))
}

impl Arrangement {
    fn read(self, text: &Rows) -> Option<Reading> {
        let Self { order, across, headers, footers, .. } = self;
        let (bands, height) = (order.div_ceil(across), headers + order + footers);
        let top = text.rows.len().checked_sub(bands * height).filter(|&top| top <= MOST_LABELS)?;
        let layout = Layout::of_bands(bands, order);
        let (mut numbers, mut evidence) = (Vec::new(), Evidence::default());
        for (band, rows) in text.rows[top..].chunks(height).enumerate() {
            let (first, planes) = (band * across, across.min(order - band * across));
            let above = if band == 0 { &text.rows[..top + headers] } else { &rows[..headers] };
            let is_header = |row| self.is_header(text.numbers(row), first, planes);
            // As without margins, only a gap or a header tells bands from a wrapped list.
            let is_marked = layout != Layout::Bands || !above.is_empty() || rows[0].after_gap;
            if !is_marked || !above.iter().all(is_header) {
                return None;
            }
            let (rows, footer) = rows[headers..].split_at(order);
            let cells = self.read_band(text, rows, first, planes, &mut evidence)?;
            for footer in footer {
                self.read_footer(text, footer, &cells, &mut evidence)?;
            }
            numbers.extend(cells);
        }
        let headings = text.headings + top + bands * headers;
        Some(Reading { cube: Cube::new(numbers)?, layout, headings, notes: evidence.notes()? })
    }

    /// Whether a line gives the order, numbers a band's planes, or numbers their columns.
    fn is_header(self, line: &[i32], first: usize, planes: usize) -> bool {
        let mut distinct = line.to_vec();
        distinct.dedup();
        // A plane's own number, or some other, may stand in its corner.
        let numbers_columns = |part: &[i32]| {
            let starts = 0..=(part.len() - self.order).min(MOST_LABELS);
            let is_corner = |&number: &i32| (0..=self.order as i32).contains(&number);
            starts
                .into_iter()
                .any(|at| part[..at].iter().all(is_corner) && counts_up(&part[at..], 0))
        };
        let width = line.len() / planes;
        first == 0 && distinct == [self.order as i32]
            || distinct.len() == planes && counts_up(&distinct, first)
            || width >= self.order
                && (counts_up(line, 0) || line.rchunks_exact(width).all(numbers_columns))
    }

    /// The cells of a band, plane by plane.
    fn read_band(
        self,
        text: &Rows,
        rows: &[Row],
        first: usize,
        planes: usize,
        evidence: &mut Evidence,
    ) -> Option<Vec<i32>> {
        let Self { order, labels, totals, .. } = self;
        let width = labels + order + totals;
        let mut cells = vec![Vec::new(); planes];
        for (index, row) in rows.iter().enumerate() {
            let line = text.numbers(row);
            let lead =
                line.len().checked_sub(planes * width).filter(|&lead| lead <= MOST_LABELS)?;
            // A band's first row may have more labels than its others, but all bands are alike.
            let first_lead = *evidence.leads[0].get_or_insert(lead);
            let usual_lead = *evidence.leads[index.min(1)].get_or_insert(lead);
            let is_among_cells = |before: usize| {
                before
                    .checked_sub(lead)
                    .is_some_and(|at| (labels + 1..labels + order).contains(&(at % width)))
            };
            if lead != usual_lead
                || lead > first_lead
                || text.words(row).iter().any(|at| is_among_cells(at.0))
            {
                return None;
            }
            for (slot, &label) in line[..lead].iter().rev().enumerate() {
                evidence.label(
                    slot + 1,
                    label,
                    [first, index, first / self.across * order + index],
                )?;
            }
            for (plane, part) in (first..).zip(line[lead..].chunks(width)) {
                let own = &part[labels..labels + order];
                for &label in &part[..labels] {
                    evidence.label(0, label, [plane, index, plane * order + index])?;
                }
                for &total in &part[labels + order..] {
                    evidence.totals[0].add(row.line, own.iter().copied(), total);
                }
                cells[plane - first].extend(own);
            }
            evidence.labelled +=
                usize::from(lead + labels > 0 || text.words(row).iter().any(|at| at.0 == 0));
        }
        Some(cells.concat())
    }

    /// A plane's column totals may have a diagonal's, or the grand total, on either side.
    fn read_footer(
        self,
        text: &Rows,
        row: &Row,
        cells: &[i32],
        evidence: &mut Evidence,
    ) -> Option<()> {
        let (order, line) = (self.order, text.numbers(row));
        let planes = cells.chunks(order * order);
        let width = line.len() / planes.len();
        let corners = width.checked_sub(order).filter(|&corners| corners <= 2)?;
        for (plane, totals) in planes.zip(line.chunks(width)) {
            let tally = |start: usize| {
                let mut tally = Totals::default();
                for (column, &total) in totals[start..start + order].iter().enumerate() {
                    tally.add(row.line, plane[column..].iter().copied().step_by(order), total);
                }
                tally.wrong
            };
            evidence.totals[1].wrong.extend((0..=corners).map(tally).min_by_key(Vec::len)?);
            evidence.totals[1].count += order;
            evidence.corners += corners;
        }
        line.len().is_multiple_of(cells.len() / (order * order)).then_some(())
    }
}

/// What the margins have shown so far.
#[derive(Default)]
struct Evidence {
    /// How many labels start the first row of a band, and how many start its others.
    leads: [Option<usize>; 2],
    /// For each column of labels, a bit for each way of counting that it has broken.
    broken: [u8; MOST_LABELS + 1],
    /// How many rows have labels.
    labelled: usize,
    /// Of rows, and of columns.
    totals: [Totals; 2],
    corners: usize,
}

impl Evidence {
    /// A column of labels must count one thing throughout, from 0 or from 1: the planes, the rows
    /// of a plane, or all the rows.
    fn label(&mut self, slot: usize, label: i32, counts: [usize; 3]) -> Option<()> {
        let ways = counts.into_iter().flat_map(|count| [count, count + 1]);
        for (way, expected) in ways.enumerate() {
            self.broken[slot] |= u8::from(label != expected as i32) << way;
        }
        (self.broken[slot] != 0b11_1111).then_some(())
    }

    /// What is left out, unless the supposed totals are too often wrong to be totals.
    fn notes(self) -> Option<Vec<MagicNote>> {
        let is_credible = |totals: &Totals| 2 * totals.wrong.len() < totals.count.max(1);
        let count = self.totals.iter().map(|totals| totals.count).sum::<usize>() + self.corners;
        let wrong = || self.totals.iter().flat_map(|totals| &totals.wrong);
        let notes = [
            (self.labelled > 0).then_some(MagicNote::Labels { lines: self.labelled }),
            (count > 0).then_some(MagicNote::Totals { count }),
            wrong().min().map(|&line| MagicNote::WrongTotals { count: wrong().count(), line }),
        ];
        self.totals.iter().all(is_credible).then(|| notes.into_iter().flatten().collect())
    }
}

#[derive(Default)]
struct Totals {
    count: usize,
    /// The line of each that is not the sum of its numbers.
    wrong: Vec<usize>,
}

impl Totals {
    fn add(&mut self, line: usize, numbers: impl Iterator<Item = i32>, total: i32) {
        self.count += 1;
        self.wrong
            .extend((numbers.map(i64::from).sum::<i64>() != i64::from(total)).then_some(line));
    }
}
