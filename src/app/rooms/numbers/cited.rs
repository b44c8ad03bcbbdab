//! Bounds that other people have proved. The room shows them, but does not check them.

use twisty::PuzzleKind;

pub(super) struct Cited {
    /// A lower bound that is higher than counting gives.
    pub(super) lower: Option<u32>,
    pub(super) upper: Option<u32>,
    pub(super) source: &'static str,
}

/// Each step of the 4x4x4: what it does, and how many states it has.
pub(super) const CUBE4_STEPS: [(&str, &str); 4] = [
    ("Right and left centres onto their two faces", "735471"),
    ("The other centres onto their axes, and parity fixed", "38760321600"),
    ("Centres solved and edges paired", "7041323520000"),
    ("The rest, as a 3x3x3", "43252003274489856000"),
];
pub(super) const CUBE4_PROVED: [u32; 4] = [8, 13, 16, 20];
pub(super) const CUBE4_REPORTED: [u32; 4] = [7, 12, 16, 20];
pub(super) const MEGAMINX_OLDER: u32 = 194;
pub(super) const MEGAMINX_NEWER: u32 = 114;

pub(super) fn of(puzzle: PuzzleKind) -> Cited {
    let (lower, upper, source) = match puzzle {
        PuzzleKind::Cube3 => (
            Some(20),
            Some(20),
            "God’s number is 20 (Rokicki, Kociemba, Davidson and Dethridge, 2010).",
        ),
        PuzzleKind::Tartan => (
            Some(24),
            None,
            "One position needs 24 (Randelshofer, 2014). We know of no published upper bound.",
        ),
        PuzzleKind::Cube4 => (
            None,
            Some(CUBE4_PROVED.iter().sum()),
            "At most 57 (Chen, 2013; confirmed by Rokicki, 2015). A Wikipedia draft reports 55, \
             for which we found no primary source.",
        ),
        PuzzleKind::Megaminx => (
            None,
            Some(MEGAMINX_NEWER),
            "At most 114 (Botz, Whitmore and Rokicki, 2025, in a forum). A Wikipedia draft gives \
             194, without a method.",
        ),
        PuzzleKind::Cube4Super | PuzzleKind::BigCube(_) => {
            (None, None, "We know of no published upper bound.")
        }
        PuzzleKind::Cube2 | PuzzleKind::Pyraminx | PuzzleKind::Skewb => (None, None, ""),
    };
    Cited { lower, upper, source }
}

pub(super) fn metric(puzzle: PuzzleKind) -> &'static str {
    match puzzle.plain() {
        PuzzleKind::Cube4 => "outer block turns",
        PuzzleKind::Pyraminx | PuzzleKind::Skewb => "corner turns",
        _ => "face turns",
    }
}
