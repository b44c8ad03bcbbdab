//! What the readers give.

use errors::english::counted;
use errors::magic::MagicNote;

use crate::{Cube, ORDERS};

/// Twice the cells of the largest cube, which leaves room for numbered rows.
pub(super) const MOST_NUMBERS: usize = 2 * ORDERS.end().pow(3);

/// A cube that was read, and how its text was understood.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading<T = Cube> {
    pub cube: T,
    pub layout: Layout,
    /// How many lines were passed over as headings.
    pub headings: usize,
    pub notes: Vec<MagicNote>,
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

impl Layout {
    /// That of planes which take up so many bands.
    pub(super) fn of_bands(bands: usize, order: usize) -> Self {
        match bands {
            1 => Self::SideBySide,
            _ if bands == order => Self::Stacked,
            _ => Self::Bands,
        }
    }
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
            count => format!(", passing over {}", counted(count, "heading")),
        };
        format!("Read as {order} planes {layout}{skipped}.")
    }
}

/// What nested lists can hold: a cube or a square.
pub(super) trait Array: Sized {
    /// `shape` has the lists' length at each depth.
    fn shaped(numbers: Vec<i32>, shape: &[usize]) -> Option<Self>;
    fn order(&self) -> usize;
    /// With rows and columns exchanged.
    fn transposed(&self) -> Self;
}

impl Array for Cube {
    fn shaped(numbers: Vec<i32>, shape: &[usize]) -> Option<Self> {
        let is_power = |order: usize, size: &usize| (1..=3).any(|power| order.pow(power) == *size);
        Self::new(numbers).filter(|cube| shape.iter().all(|size| is_power(cube.order(), size)))
    }

    fn order(&self) -> usize {
        self.order()
    }

    fn transposed(&self) -> Self {
        Self::from_fn(self.order(), |[plane, row, column]| self[[plane, column, row]])
    }
}
