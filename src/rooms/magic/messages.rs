//! Requests and replies of the Magic cubes room.

use errors::Report;
use serde::{Deserialize, Serialize};

use crate::four::Square;
use crate::state::{Filter, Gallery, MagicState, Tab, UserCube};
use crate::{Cube, Kind, MagicSquare, Sums};

/// The most cubes in one [`Reply::Csv`].
pub const MOST_LISTED: usize = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Checks one cube. `form` is a place in [`crate::Form::all`]; past its end counts as 0.
    /// Before the [`CheckedCube`] come its [`Listing`] and the [`Census`], where it has them.
    Show { source: Source, form: usize },
    /// The collection that a cube is from, as CSV. One too long is listed from that cube on.
    List(Source),
    /// Runs the exhaustive search, even if its result is already kept.
    Count,
}

/// Where a cube comes from. An index past the end of a collection means its last cube.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Built {
        square: Square,
        sudoku: u8,
    },
    Gallery {
        gallery: Gallery,
        square: Square,
        sudoku: u8,
        index: usize,
    },
    /// `givens` has 0 for an empty cell. Cells past its end are empty.
    Census {
        filter: Filter,
        givens: Vec<u8>,
        index: usize,
    },
    Text(String),
    Cube(Cube),
    Constructed(Kind),
}

impl Source {
    /// The cube that the open tab has chosen.
    pub fn of(state: &MagicState, user_cube: &UserCube) -> Self {
        let MagicState { square, sudoku, gallery, filter, index, .. } = *state;
        match (state.tab, user_cube) {
            (Tab::Build, _) => Self::Built { square, sudoku },
            (Tab::Galleries, _) => Self::Gallery { gallery, square, sudoku, index: state.item },
            (Tab::Count, _) => Self::Census { filter, givens: state.givens.to_vec(), index },
            (Tab::Construct, _) => Self::Constructed(state.kind()),
            (Tab::Check, UserCube::Text(text)) => Self::Text(text.clone()),
            (Tab::Check, UserCube::Cube(cube)) => Self::Cube(cube.clone()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Checked(Box<CheckedCube>),
    /// The text held one square, and no cube. With it come notes on what was left out.
    Square(MagicSquare, Vec<Report>),
    Listing(Listing),
    Census(Census),
    Csv(String),
}

/// One form of one cube, checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedCube {
    pub title: String,
    /// Where it comes from, in a sentence or two.
    pub origin: String,
    /// What was left out of its text.
    pub notes: Vec<Report>,
    pub cube: Cube,
    /// The cube as it came, if another form of it is shown.
    pub original: Option<Cube>,
    pub sums: Sums,
    /// Whether the numbers shown are consecutive, as a magic cube's should be.
    pub normal: bool,
    /// More that the check found, a sentence each.
    pub facts: Vec<String>,
    /// The names of all the cube's forms.
    pub forms: Vec<String>,
}

impl CheckedCube {
    /// The cube as it came, whichever form of it is shown.
    pub fn as_given(&self) -> &Cube {
        self.original.as_ref().unwrap_or(&self.cube)
    }
}

/// The page of a collection that holds the cube on show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub summary: String,
    pub total: usize,
    /// The index of the first item.
    pub first: usize,
    pub items: Vec<ListedCube>,
    /// In the census, the number that the whole collection has in each cell, or else 0.
    pub forced: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedCube {
    pub caption: String,
    pub cube: Cube,
    /// The listing's summary says what a mark means.
    pub marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub summary: Summary,
    /// How long the search took, unless its result came from storage.
    pub search_ms: Option<u32>,
}

/// The census in figures. All but `classes` and `families` count cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub cubes: u32,
    /// Up to the 48 symmetries.
    pub classes: u32,
    /// Up to the 192 rearrangements that keep lines.
    pub families: u32,
    /// With at least one correct space diagonal. A perfect cube would be among them.
    pub with_space_diagonal: u32,
    pub reached: u32,
    pub nearest: u32,
    /// How far the worst space diagonal of the nearest cubes is from the magic sum.
    pub nearest_miss: u32,
    pub not_binary: u32,
}
