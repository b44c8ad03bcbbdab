//! Everything that the user has made or chosen in the room.

use plaid::{Cubies, Hue, SQUARES};
use twisty::{Position, PuzzleKind, Rotation, Turn, notation};

/// The parts of the room, in the order of their numbers in links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Enter,
    Theorems,
    Patterns,
    Print,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Play, Self::Enter, Self::Theorems, Self::Patterns, Self::Print];
    /// Each one's name, which in lower case is its path in plain routes.
    pub const NAMES: [&str; 5] = ["Play", "Enter", "Theorems", "Patterns", "Print"];
}

/// The ways to find patterns, in the order of their numbers in links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Gallery,
    Seams,
    Symmetry,
    Drawing,
}

impl Search {
    pub const ALL: [Self; 4] = [Self::Gallery, Self::Seams, Self::Symmetry, Self::Drawing];
}

/// The seam searches: for at least so many seams, or for all between corners and edges.
pub const SEAM_FILTERS: [Option<u8>; 6] = [Some(66), Some(64), Some(62), Some(60), Some(58), None];

/// The widths of sticker that can be printed, in half millimetres.
pub const STICKER_WIDTHS: std::ops::RangeInclusive<usize> = 16..=38;

/// A position, some face turns from it, and how many of them have been made.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    pub start: Position,
    pub turns: Vec<Turn>,
    pub step: usize,
}

impl Playback {
    pub fn at_rest(start: Position) -> Self {
        Self { start, turns: Vec::new(), step: 0 }
    }

    /// Pons Asinorum, finished.
    pub fn pons_asinorum() -> Self {
        let turns = notation::turns(PuzzleKind::Tartan, "F2 B2 U2 D2 L2 R2");
        Self { start: Position::solved(PuzzleKind::Tartan), step: turns.len(), turns }
    }

    pub fn position(&self) -> Position {
        self.start.after(&self.turns[..self.step])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TartanState {
    pub tab: Tab,
    /// Plaids, ordinary colours or both.
    pub look: usize,
    pub marks_seams: bool,
    /// The cube in play, and its solution if one has been asked for.
    pub play: Playback,
    /// The plaids that have been entered.
    pub entry: Cubies,
    /// Letters as they were pasted, mistakes included.
    pub pasted: String,
    /// One of the five points, from 0, or 5 for why all positions look different.
    pub point: usize,
    /// The rotations that the points are tried on.
    pub rotations: [Rotation; 2],
    pub search: Search,
    /// An index into [`SEAM_FILTERS`].
    pub seam_filter: usize,
    /// An index into [`crate::symmetry::CLASSES`].
    pub class: usize,
    /// The page of that class's positions, from 0, and what samples them if they are not in order.
    pub page: u32,
    pub seed: Option<u32>,
    /// A colour or none for each square.
    pub drawing: Vec<Option<Hue>>,
    /// The pattern that is shown, and the turns that make it.
    pub pattern: Playback,
    /// One of [`STICKER_WIDTHS`].
    pub sticker_width: usize,
}

impl TartanState {
    /// What the room opens on: a solved Tartan, and one large plaid drawn on its front.
    pub fn example() -> Self {
        let mut state = Self::empty();
        let large = crate::plaid(Rotation::IDENTITY, 2);
        for (row, column) in (0..16).map(|cell| (cell / 4, cell % 4)) {
            let corner = [[0, 1], [3, 2]][row / 2][column / 2];
            state.drawing[crate::square(2, row + 1, column + 1)] = Some(large[corner]);
        }
        state
    }

    pub(super) fn empty() -> Self {
        let rotation = |name| {
            let turns = notation::turns(PuzzleKind::Tartan, name);
            crate::puzzle().rotation_of(turns[0])
        };
        Self {
            tab: Tab::Play,
            look: 0,
            marks_seams: true,
            play: Playback::at_rest(Position::solved(PuzzleKind::Tartan)),
            entry: Cubies::default(),
            pasted: String::new(),
            point: 0,
            rotations: ["y", "x"].map(rotation),
            search: Search::Gallery,
            seam_filter: 0,
            class: 2,
            page: 0,
            seed: None,
            drawing: vec![None; SQUARES],
            pattern: Playback::pons_asinorum(),
            sticker_width: 31,
        }
    }
}
