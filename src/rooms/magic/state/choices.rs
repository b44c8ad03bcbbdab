//! All that is chosen in the room, but for the user's own cube.

use codec::link::{BitReader, BitWriter, LinkError, Pack};
use serde::{Deserialize, Serialize};

use crate::four::{self, Numbers, Recipe, SUDOKU_CUBES, Square};
use crate::{Axis, Class, Family, Kind, ORDERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Build,
    Galleries,
    Count,
    Check,
    Construct,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Build, Self::Galleries, Self::Count, Self::Check, Self::Construct];
    /// Each one's name, which in lower case is its path in plain routes.
    pub const NAMES: [&str; 5] = ["Build", "Galleries", "Count", "Check", "Construct"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gallery {
    SudokuCubes,
    /// The cubes of one square, with every Sudoku cube.
    OneSquare,
    /// The cubes of one Sudoku cube, with every pan magic square.
    OneSudoku,
    /// The rotations and reflections of the cube that was built.
    Images,
    /// The first of each class in [`Self::OneSudoku`].
    BaseCubes,
    /// The base cubes with all their images.
    Closure,
    Published,
}

impl Gallery {
    pub const ALL: [Self; 7] = [
        Self::SudokuCubes,
        Self::OneSquare,
        Self::OneSudoku,
        Self::Images,
        Self::BaseCubes,
        Self::Closure,
        Self::Published,
    ];
}

/// A part of the census.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    #[default]
    All,
    /// The cubes that the construction from pan magic squares makes, and their images.
    Reached,
    Unreached,
    /// Those whose worst space diagonal misses the magic sum by least.
    Nearest,
    /// Those with a bit layer that is not itself almost perfect.
    NotBinary,
}

impl Filter {
    pub const ALL: [Self; 5] =
        [Self::All, Self::Reached, Self::Unreached, Self::Nearest, Self::NotBinary];
}

/// Whose failing lines are lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// Those that keep the cube from being magic.
    Automatic,
    Off,
    Family(Family),
}

impl Light {
    pub const ALL: [Self; 7] = [
        Self::Automatic,
        Self::Off,
        Self::Family(Family::Straight),
        Self::Family(Family::PlaneDiagonal),
        Self::Family(Family::SpaceDiagonal),
        Self::Family(Family::BrokenPlaneDiagonal),
        Self::Family(Family::BrokenSpaceDiagonal),
    ];

    pub fn index(self) -> usize {
        match self {
            Self::Automatic => 0,
            Self::Off => 1,
            Self::Family(family) => 2 + family as usize,
        }
    }
}

/// How a cube is drawn. A cell or a line that the cube lacks counts as none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub axis: Axis,
    /// How far the slices are pulled apart, up to [`Self::FURTHEST_APART`].
    pub apart: usize,
    pub light: Light,
    /// By its position in reading order.
    pub cell: Option<usize>,
    /// By its number.
    pub line: Option<usize>,
}

impl Appearance {
    pub const FURTHEST_APART: usize = 10;
    pub const PLAIN: Self =
        Self { axis: Axis::Plane, apart: 8, light: Light::Automatic, cell: None, line: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MagicState {
    pub tab: Tab,
    /// P, which holds 1 to 16.
    pub square: Square,
    /// C, among the Sudoku cubes in lexicographic order.
    pub sudoku: u8,
    pub gallery: Gallery,
    /// The gallery's cube on show, from 0.
    pub item: usize,
    pub filter: Filter,
    /// The cells to complete, with 0 for an empty one.
    pub givens: Numbers,
    /// The cube on show, among those that fit the filter and the givens, from 0.
    pub index: usize,
    pub order: usize,
    pub class: Class,
    pub associated: bool,
    /// What is shown of the cube, as a place in [`crate::Form::all`].
    pub form: usize,
    pub appearance: Appearance,
}

impl MagicState {
    /// What the Construct tab asks for.
    pub fn kind(&self) -> Kind {
        Kind { order: self.order, class: self.class, associated: self.associated }
    }

    /// Turns to a tab, and lets go of what was selected in another's cube.
    pub fn open(&mut self, tab: Tab) {
        if tab != self.tab {
            (self.tab, self.form) = (tab, 0);
            (self.appearance.cell, self.appearance.line) = (None, None);
        }
    }
}

impl Default for MagicState {
    fn default() -> Self {
        Self {
            tab: Tab::Build,
            square: Recipe::default().square(),
            sudoku: four::PRINTED_SUDOKU,
            gallery: Gallery::SudokuCubes,
            item: 0,
            filter: Filter::All,
            givens: [0; 64],
            index: 0,
            order: 5,
            class: Class::Pantriagonal,
            associated: false,
            form: 0,
            appearance: Appearance::PLAIN,
        }
    }
}

impl Pack for MagicState {
    const VERSION: u8 = 2;

    fn version(&self) -> u8 {
        1 + u8::from(self.associated)
    }

    fn pack(&self, bits: &mut BitWriter) {
        bits.choice(self.tab as usize, Tab::ALL.len());
        for number in self.square {
            bits.bits((number - 1).into(), 4);
        }
        bits.choice(self.sudoku.into(), SUDOKU_CUBES.into());
        bits.choice(self.gallery as usize, Gallery::ALL.len());
        bits.count(self.item);
        bits.choice(self.filter as usize, Filter::ALL.len());
        for given in self.givens {
            bits.flag(given > 0);
            if given > 0 {
                bits.bits((given - 1).into(), 6);
            }
        }
        bits.count(self.index);
        pack_order(self.order, bits);
        bits.choice(self.class as usize - 1, Class::MAGIC.len());
        bits.count(self.form);
        let Appearance { axis, apart, light, cell, line } = self.appearance;
        bits.choice(axis as usize, Axis::ALL.len());
        bits.choice(apart, Appearance::FURTHEST_APART + 1);
        bits.choice(light.index(), Light::ALL.len());
        for selected in [cell, line] {
            bits.count(selected.map_or(0, |index| index + 1));
        }
        if self.version() > 1 {
            bits.flag(self.associated);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            tab: one_of(&Tab::ALL, bits)?,
            square: unpack_square(bits)?,
            sudoku: bits.choice(SUDOKU_CUBES.into())? as u8,
            gallery: one_of(&Gallery::ALL, bits)?,
            item: bits.index()?,
            filter: one_of(&Filter::ALL, bits)?,
            givens: unpack_givens(bits)?,
            index: bits.index()?,
            order: unpack_order(bits)?,
            class: one_of(&Class::MAGIC, bits)?,
            form: bits.index()?,
            appearance: Appearance {
                axis: one_of(&Axis::ALL, bits)?,
                apart: bits.choice(Appearance::FURTHEST_APART + 1)?,
                light: one_of(&Light::ALL, bits)?,
                cell: bits.index()?.checked_sub(1),
                line: bits.index()?.checked_sub(1),
            },
            associated: version > 1 && bits.flag()?,
        })
    }
}

fn one_of<T: Copy>(all: &[T], bits: &mut BitReader<'_>) -> Result<T, LinkError> {
    Ok(all[bits.choice(all.len())?])
}

fn unpack_square(bits: &mut BitReader<'_>) -> Result<Square, LinkError> {
    let mut square = [0; 16];
    for number in &mut square {
        *number = bits.bits(4)? as u8 + 1;
    }
    if four::holds_1_to_16(&square) { Ok(square) } else { Err(LinkError::Damaged) }
}

fn unpack_givens(bits: &mut BitReader<'_>) -> Result<Numbers, LinkError> {
    let mut givens = [0; 64];
    for given in &mut givens {
        if bits.flag()? {
            *given = bits.bits(6)? as u8 + 1;
        }
    }
    Ok(givens)
}

const ORDER_COUNT: usize = *ORDERS.end() - *ORDERS.start() + 1;

pub(super) fn pack_order(order: usize, bits: &mut BitWriter) {
    bits.choice(order - ORDERS.start(), ORDER_COUNT);
}

pub(super) fn unpack_order(bits: &mut BitReader<'_>) -> Result<usize, LinkError> {
    Ok(bits.choice(ORDER_COUNT)? + ORDERS.start())
}
