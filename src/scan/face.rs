//! What goes into a scan, and what comes out.

use serde::{Deserialize, Serialize};
use twisty::Painting;

pub type Rgb = [u8; 3];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and alpha, row by row.
    #[serde(with = "serde_bytes")]
    pub data: Vec<u8>,
}

/// One face as a picture showed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// Those of [`crate::Layout::outline`], as shares of the picture's width and height.
    pub corners: Vec<[f32; 2]>,
    /// For each cell of the layout.
    pub colours: Vec<Rgb>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// The likeliest first. There are more only where the faces fit together in several ways.
    pub readings: Vec<Reading>,
    /// Why the first is not sure, unless it is.
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// It is impossible if that is what the pictures plainly show.
    pub painting: Painting,
    pub doubtful: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    Colours,
    Arrangement,
    /// Either the pictures were mirrored, or the puzzle has the mirror image of the usual colours.
    Mirrored,
    Impossible,
}

impl Image {
    /// The largest file that a host should decode.
    pub const MOST_MEGAPIXELS: u32 = 120;
}

impl Doubt {
    /// What the user should check.
    pub fn note(self) -> errors::scan::ScanNote {
        use errors::scan::ScanNote;
        match self {
            Self::Colours => ScanNote::DoubtfulColours,
            Self::Arrangement => ScanNote::SeveralArrangements,
            Self::Mirrored => ScanNote::Mirrored,
            Self::Impossible => ScanNote::Impossible,
        }
    }
}
