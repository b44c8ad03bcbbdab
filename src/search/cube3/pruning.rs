//! Pruning tables over two coordinates, shrunk by the 16 upright symmetries.
//!
//! One coordinate's symmetry class picks the row. The symmetry that leads to that class's
//! representative is applied to the other coordinate, which picks the column.

use work::Meter;

use super::coordinates::Coordinate;
use super::group::UPRIGHT;
use super::moves::Moves;
use super::{Cubies, Group};
use crate::parts::{Distances, Fill, ModThree, MoveTable, Space, SymmetryClasses, members};

pub(super) const STAGE: &str = "Building tables";

/// A coordinate's value as `class * 16 + symmetry`, which suits all that have up to 4,096 classes.
#[derive(Clone, Copy, Default)]
pub(super) struct Reduced(u16);

impl Reduced {
    fn new((class, symmetry): (usize, usize)) -> Self {
        Self((class * UPRIGHT + symmetry) as u16)
    }

    #[inline]
    pub(super) fn class(self) -> usize {
        usize::from(self.0) / UPRIGHT
    }

    #[inline]
    pub(super) fn symmetry(self) -> usize {
        usize::from(self.0) % UPRIGHT
    }
}

/// A coordinate that picks rows.
pub(super) struct Rows {
    pub(super) classes: SymmetryClasses,
    reductions: Vec<Reduced>,
    /// Where each move takes each representative.
    moves: MoveTable,
    home: Reduced,
}

impl Rows {
    pub(super) async fn new(coordinate: &Coordinate, moves: &Moves, meter: &Meter) -> Self {
        let (group, &Coordinate { size, encode, decode }) = (Group::get(), coordinate);
        let conjugate = |cube: &Cubies, symmetry| encode(&group.conjugate(cube, symmetry));
        let inverses = &group.inverse_symmetries[..UPRIGHT];
        let classes = SymmetryClasses::new(size, inverses, decode, conjugate, meter).await;
        let reductions: Vec<_> =
            (0..size).map(|value| Reduced::new(classes.reduce(value))).collect();
        let moves = MoveTable::new(
            classes.count(),
            moves.count(),
            |class| decode(classes.representative(class)),
            |cube, turn| {
                reductions[encode(&group.after(cube, &moves.numbers[turn..=turn]))].0.into()
            },
        );
        Self { home: reductions[encode(&Cubies::SOLVED)], classes, reductions, moves }
    }

    #[inline]
    pub(super) fn reduce(&self, value: usize) -> Reduced {
        self.reductions[value]
    }

    /// What each move makes of a value.
    #[inline]
    pub(super) fn steps<'a>(
        &'a self,
        value: Reduced,
        moves: &'a Moves,
    ) -> impl Fn(usize) -> Reduced + 'a {
        let row = self.moves.row(value.class());
        let (turns, products) =
            (&moves.conjugates[value.symmetry()], &moves.products[value.symmetry()]);
        move |turn| {
            let next = Reduced(row[usize::from(turns[turn])]);
            Reduced::new((next.class(), products[next.symmetry()].into()))
        }
    }
}

/// A coordinate that picks columns.
pub(super) struct Columns {
    pub(super) moves: MoveTable,
    /// One row for each symmetry.
    pub(super) conjugates: MoveTable,
    pub(super) homes: Vec<usize>,
}

impl Columns {
    pub(super) fn new(coordinate: &Coordinate, moves: &Moves) -> Self {
        let (group, &Coordinate { size, encode, decode }) = (Group::get(), coordinate);
        let conjugate = |cube: &Cubies, symmetry| encode(&group.conjugate(cube, symmetry));
        Self {
            moves: move_table(coordinate, moves),
            conjugates: MoveTable::new(size, UPRIGHT, decode, conjugate).transposed(),
            homes: vec![encode(&Cubies::SOLVED)],
        }
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.conjugates.moves()
    }

    /// The place of a pair of values in a table.
    #[inline]
    pub(super) fn index(&self, row: Reduced, value: usize) -> usize {
        row.class() * self.count() + self.conjugates.get(row.symmetry(), value)
    }
}

pub(super) fn move_table(coordinate: &Coordinate, moves: &Moves) -> MoveTable {
    let (group, &Coordinate { size, encode, decode }) = (Group::get(), coordinate);
    let step = |cube: &Cubies, turn: usize| encode(&group.after(cube, &moves.numbers[turn..=turn]));
    MoveTable::new(size, moves.count(), decode, step)
}

/// What moves and symmetries make of the columns of a [`Grid`].
pub(super) trait ColumnMaps {
    fn count(&self) -> usize;
    fn homes(&self) -> Vec<usize>;
    fn moved(&self, turn: usize) -> impl Fn(usize) -> usize;
    fn conjugated(&self, symmetry: usize) -> impl Fn(usize) -> usize;
}

/// [`Columns`], laid out for filling a table.
pub(super) struct ByMove<'a> {
    columns: &'a Columns,
    moves: MoveTable,
}

impl<'a> ByMove<'a> {
    pub(super) fn new(columns: &'a Columns) -> Self {
        Self { columns, moves: columns.moves.transposed() }
    }
}

impl ColumnMaps for ByMove<'_> {
    fn count(&self) -> usize {
        self.columns.count()
    }

    fn homes(&self) -> Vec<usize> {
        self.columns.homes.clone()
    }

    #[inline]
    fn moved(&self, turn: usize) -> impl Fn(usize) -> usize {
        let row = self.moves.row(turn);
        move |column| row[column].into()
    }

    #[inline]
    fn conjugated(&self, symmetry: usize) -> impl Fn(usize) -> usize {
        let row = self.columns.conjugates.row(symmetry);
        move |column| row[column].into()
    }
}

/// The states of one table.
pub(super) struct Grid<'a, C> {
    pub(super) rows: &'a Rows,
    pub(super) columns: &'a C,
    pub(super) moves: &'a Moves,
}

impl<C: ColumnMaps> Grid<'_, C> {
    fn goals(&self) -> impl Iterator<Item = usize> {
        let first = self.rows.home.class() * self.columns.count();
        self.columns.homes().into_iter().map(move |column| first + column)
    }

    /// The distances up to `limit`.
    pub(super) async fn distances<const BITS: usize>(
        &self,
        limit: u8,
        meter: &Meter,
    ) -> Distances<BITS> {
        Distances::fill(self, self.goals(), limit, STAGE, meter).await
    }

    /// The bytes of a [`Window`].
    pub(super) async fn window(&self, floor: u8, meter: &Meter) -> Vec<u8> {
        let mut fill = Fill::new(self, self.goals(), u8::MAX);
        for distance in 1..=floor + 2 {
            fill.deepen("Building larger tables", meter).await;
            if distance == floor {
                fill.flatten(meter).await;
            }
        }
        ModThree::into_bytes(fill.into_table())
    }
}

impl<C: ColumnMaps> Space for Grid<'_, C> {
    fn rows(&self) -> usize {
        self.rows.classes.count()
    }

    fn columns(&self) -> usize {
        self.columns.count()
    }

    fn moves(&self) -> usize {
        self.moves.count()
    }

    fn cost(&self, turn: usize) -> u8 {
        self.moves.cost(turn)
    }

    #[inline]
    fn step(&self, row: usize, turn: usize) -> (usize, impl Fn(usize) -> usize) {
        let next = Reduced(self.rows.moves.row(row)[turn]);
        let (moved, conjugated) =
            (self.columns.moved(turn), self.columns.conjugated(next.symmetry()));
        (next.class(), move |column| conjugated(moved(column)))
    }

    fn twins(&self, row: usize) -> impl Iterator<Item = impl Fn(usize) -> usize> {
        let others = members(self.rows.classes.stabilizer(row)).skip(1);
        others.map(|symmetry| self.columns.conjugated(symmetry))
    }
}

/// A large table at two bits an entry: up to `FLOOR` moves, one more, two more, or further still.
///
/// Small tables do nearly as well below the floor and are in the cache, and few positions lie
/// much above it. So this is most of what exact distances give, for a fraction of their filling.
pub(super) struct Window<const FLOOR: u8>(ModThree);

impl<const FLOOR: u8> Window<FLOOR> {
    pub(super) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self(ModThree::from_bytes(bytes))
    }

    /// Whether the table can tell anything with this many moves left.
    #[inline]
    pub(super) fn covers(&self, left: u8) -> bool {
        (FLOOR..FLOOR + 3).contains(&left)
    }

    #[inline]
    pub(super) fn admits(&self, index: usize, left: u8) -> bool {
        FLOOR + self.0.get(index) <= left
    }
}
