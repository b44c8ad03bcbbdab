//! Requests and replies of the Magic cubes room.

use crate::census::{Filter, Summary};
use crate::state::Gallery;
use crate::{Class, Cube, Sums};
use serde::{Deserialize, Serialize};

/// The most cubes in one [`Reply::Csv`].
pub const MOST_LISTED: usize = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Checks one cube. `form` is a place in [`crate::Form::all`]; past its end counts as 0.
    /// Before the [`Exhibit`] come its [`Shelf`] and the [`Census`], where it has them.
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
        square: Vec<u8>,
        sudoku: u8,
    },
    Gallery {
        gallery: Gallery,
        square: Vec<u8>,
        sudoku: u8,
        index: usize,
    },
    /// `givens` has 0 for an empty cell.
    Census {
        filter: Filter,
        givens: Vec<u8>,
        index: usize,
    },
    Text(String),
    Cube(Cube),
    Constructed {
        order: usize,
        class: Class,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Exhibit(Exhibit),
    Shelf(Shelf),
    Census(Census),
    Csv(String),
}

/// One form of one cube, checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exhibit {
    pub title: String,
    /// Where it comes from, in a sentence or two.
    pub origin: String,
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

/// The page of a collection that holds the cube on show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf {
    pub summary: String,
    pub total: usize,
    /// The index of the first item.
    pub first: usize,
    pub items: Vec<Item>,
    /// In the census, the number that the whole collection has in each cell, or else 0.
    pub forced: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub caption: String,
    pub cube: Cube,
    /// The shelf's summary says what a mark means.
    pub marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub summary: Summary,
    /// How long the search took, unless its result came from storage.
    pub search_ms: Option<u32>,
}
