//! All that is written down about a puzzle, rather than derived.

use crate::goals::{CaseSet, NamedGoal};
use crate::kind::PuzzleKind;
use crate::methods::Method;
use crate::notation::Notation;
use crate::presentation::{Appearance, Controls, Guide, Solving};
use crate::solid::{Layers, Solid};

#[derive(Clone, Debug)]
pub struct Definition {
    /// The name in routes and on the command line.
    pub name: String,
    /// The name in a sentence.
    pub title: String,
    /// The puzzle's number in links and saves. A released one never changes.
    pub link_code: u16,
    /// The puzzle with the same mechanism and plain colours.
    pub plain: PuzzleKind,
    /// The puzzle with the same mechanism whose centres show the most.
    pub supercube: PuzzleKind,
    /// The `n` of an n x n x n cube.
    pub cube_size: Option<u8>,
    /// Whether every position can be counted, so that every solution is optimal.
    pub is_small: bool,

    pub solid: Solid,
    pub anchor: Anchor,
    /// What turning preserves, in the order in which a fault is best told.
    pub laws: &'static [Law],

    pub notation: Notation,
    /// Solutions turn these layers, of each of the first `solving_grips` grips.
    pub solving_layers: Vec<Layers>,
    pub solving_grips: u8,
    /// What a solution's moves are called where they are counted: "face turns".
    pub turns_name: &'static str,
    /// The moves by which distances are measured, if not those of a solution. They leave one piece
    /// still, so that each position arises in one way of holding it.
    pub census_moves: Option<&'static str>,
    /// Sets of moves whose groups are worth counting. The first is the worked example.
    pub example_move_sets: &'static [&'static str],
    /// How far from solved a scramble must be, by article 4b3 of the WCA Regulations.
    pub least_scramble_distance: usize,

    pub stickers: StickerStyle,
    /// Symbols that name the faces' usual colours in a sticker string.
    pub colour_symbols: &'static [&'static str],
    /// The puzzle whose palette this one shares.
    pub colours_like: PuzzleKind,

    pub appearance: Appearance,
    pub guide: Guide,
    pub controls: Controls,
    pub solving: Solving,

    /// Besides [`NamedGoal::SOLVED`], the first steps first.
    pub goals: &'static [NamedGoal],
    pub case_sets: &'static [CaseSet],
    /// The easiest first.
    pub methods: &'static [Method],
}

impl Definition {
    pub fn all_goals(&self) -> impl Iterator<Item = &'static NamedGoal> + use<> {
        self.goals.iter().chain([&NamedGoal::SOLVED])
    }

    /// A goal by its name or its title, in any case and with any spacing.
    pub fn goal(&self, name: &str) -> Option<&'static NamedGoal> {
        let plain =
            |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        self.all_goals().find(|goal| [goal.name, goal.title].map(plain).contains(&plain(name)))
    }

    /// Painted in plain colours, a cube of plaids is any cube whose centres show their twist.
    pub fn title_in_colours(&self) -> &str {
        if self.stickers == StickerStyle::Plaids { "Picture cube" } else { &self.title }
    }
}

/// A Pyraminx's axial pieces are corners, and a big cube's wings are edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Corner,
    Edge,
    Centre,
    Tip,
}

impl PieceKind {
    pub fn name(self) -> &'static str {
        ["corner", "edge", "centre", "tip"][self as usize]
    }
}

/// What is taken to stand still, and so says how the puzzle is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// These pieces, which are fixed to the core.
    Core(PieceKind),
    /// The corner between these faces.
    Corner([&'static str; 3]),
}

/// A law of the pieces of one kind. Where a kind has several orbits, it is of the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// They never change places.
    Fixed(PieceKind),
    /// Their twists or flips add up to whole turns.
    OrientationSum(PieceKind),
    EvenPermutation(PieceKind),
    /// Their permutation is odd just when the corners' is.
    CornerParity(PieceKind),
    /// The centres' quarter turns add up to an odd number just when the corners are odd.
    CentreTwistParity,
    /// The corners are in a state that turning reaches, found by listing them all.
    ReachableCorners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickerStyle {
    Colours,
    /// Every sticker shows which way up it is. Painted in colours, each centre has an arrow.
    Plaids,
    /// Each face's centres are numbered.
    NumberedCentres,
}
