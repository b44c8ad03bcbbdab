//! An error, with the facelets to point at.

use errors::Report;
use serde::{Deserialize, Serialize};

use crate::squares::puzzle;

/// Why some letters, plaids or squares are not a Tartan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{report}")]
pub struct PlaidError {
    pub report: Report,
    /// The facelets at fault, where they can be known.
    pub places: Vec<usize>,
}

impl PlaidError {
    /// Blames every facelet of some slots.
    pub fn new(cause: impl Into<Report>, slots: &[usize]) -> Self {
        let places = slots.iter().flat_map(|&slot| &puzzle().pieces[slot].stickers);
        Self { report: cause.into(), places: places.copied().collect() }
    }
}

impl From<PlaidError> for Report {
    fn from(error: PlaidError) -> Self {
        error.report
    }
}
