//! The name by which a puzzle is known in the code.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    Cube2,
    #[default]
    Cube3,
    Cube4,
    Pyraminx,
    Skewb,
    Megaminx,
    /// The 3x3x3 on which centre twists show.
    Tartan,
    /// The 4x4x4 whose centres all differ.
    Cube4Super,
    BigCube(BigCubeSize),
}

/// The `n` of an n x n x n cube larger than the 4x4x4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BigCubeSize(pub(crate) u8);

impl BigCubeSize {
    pub const LARGEST: u8 = 50;
    pub const RANGE: RangeInclusive<u8> = 5..=Self::LARGEST;
}

impl PuzzleKind {
    /// The puzzles that are one of a kind: all but the big cubes.
    pub const ALL: [Self; 8] = [
        Self::Cube2,
        Self::Cube3,
        Self::Cube4,
        Self::Pyraminx,
        Self::Skewb,
        Self::Megaminx,
        Self::Tartan,
        Self::Cube4Super,
    ];

    /// The n x n x n cube.
    pub fn cube(size: u8) -> Option<Self> {
        match size {
            2 => Some(Self::Cube2),
            3 => Some(Self::Cube3),
            4 => Some(Self::Cube4),
            _ => BigCubeSize::RANGE.contains(&size).then_some(Self::BigCube(BigCubeSize(size))),
        }
    }

    /// Every puzzle: [`PuzzleKind::ALL`], and then the big cubes.
    pub fn defined() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::big_cubes())
    }

    /// Those that shops commonly sell, and the supercubes: all but the cubes past the 7x7x7.
    pub fn common() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::big_cubes().take(3))
    }

    /// The smallest first.
    pub fn big_cubes() -> impl Iterator<Item = Self> {
        BigCubeSize::RANGE.filter_map(Self::cube)
    }

    pub fn is_big_cube(self) -> bool {
        matches!(self, Self::BigCube(_))
    }

    pub(crate) const COUNT: usize =
        Self::ALL.len() + (*BigCubeSize::RANGE.end() - *BigCubeSize::RANGE.start() + 1) as usize;

    /// The place in [`PuzzleKind::defined`]. It is internal: never store it.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::BigCube(size) => {
                Self::ALL.len() + usize::from(size.0 - BigCubeSize::RANGE.start())
            }
            _ => Self::ALL.iter().take_while(|&&kind| kind != self).count(),
        }
    }
}
