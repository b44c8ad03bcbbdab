//! Slots, moves and orbits, which are the same on a cube of any size.
//!
//! The 24 rotations carry a sticker to 24 places. A *slot* names one of them by the face that it
//! lies on and the side of that face from which its rows are counted. So every orbit has the same
//! slots, and orbits differ only in which turns reach them.

use std::array::from_fn;

use twisty::Turn;

pub(super) const SLOTS: usize = 24;

/// The faces are `U R F D L B`, so a face's axis is its number modulo 3.
pub(super) const UD: usize = 0;
pub(super) const RL: usize = 1;
pub(super) const FB: usize = 2;

/// The neighbours of each face, clockwise from the top of the net.
const SIDES: [[usize; 4]; 6] =
    [[5, 1, 2, 4], [0, 5, 3, 2], [0, 1, 3, 4], [2, 1, 5, 4], [0, 2, 3, 5], [0, 4, 3, 1]];

/// Slots are numbered so that each axis is one byte of a mask, and each face half of that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(pub(super) usize);

impl Slot {
    /// A slot also names the rotation that carries slot 0 to it.
    pub(super) const IDENTITY: Self = Self(0);

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SLOTS).map(Self)
    }

    pub(super) fn new(face: usize, top: usize) -> Self {
        let side = SIDES[face].iter().position(|&side| side == top).expect("two faces that meet");
        Self(face % 3 * 8 + face / 3 * 4 + side)
    }

    pub(super) fn face(self) -> usize {
        self.0 / 8 + self.0 / 4 % 2 * 3
    }

    /// Quarter turns clockwise from the way up in which the net shows the face.
    pub(super) fn spin(self) -> usize {
        self.0 % 4
    }

    /// The face beside row 0.
    pub(super) fn top(self) -> usize {
        SIDES[self.face()][self.spin()]
    }

    /// The face beside column 0.
    pub(super) fn left(self) -> usize {
        SIDES[self.face()][(self.spin() + 3) % 4]
    }

    /// The slot on the other side of the same edge.
    pub(super) fn flipped(self) -> Self {
        Self::new(self.top(), self.face())
    }

    /// The slot after one clockwise quarter turn about a face.
    pub(super) fn turned(self, about: usize) -> Self {
        let turned = |face| match SIDES[about].iter().position(|&side| side == face) {
            Some(side) => SIDES[about][(side + 1) % 4],
            None => face,
        };
        Self::new(turned(self.face()), turned(self.top()))
    }

    /// The slot after the rotation that carries slot 0 to `rotation`.
    pub(super) fn rotated(self, rotation: Self) -> Self {
        Self::new(rotation.carry(self.face()), rotation.carry(self.top()))
    }

    /// The rotation that undoes the one which carries slot 0 to this one.
    pub(super) fn inverse(self) -> Self {
        Self::all().find(|other| other.rotated(self) == Self(0)).expect("a group")
    }

    /// Where a face goes in the rotation that carries slot 0 to this one.
    pub(super) fn carry(self, face: usize) -> usize {
        let frame = |slot: Self| [slot.face(), slot.top(), slot.left()];
        let from = frame(Self(0));
        let along = from.iter().position(|from| from % 3 == face % 3).expect("three axes");
        (frame(self)[along] + if from[along] == face { 0 } else { 3 }) % 6
    }
}

/// A turn of an outer block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) face: u8,
    /// How many layers turn.
    pub(super) depth: u8,
    /// Clockwise quarter turns, from 1 to 3.
    pub(super) quarters: u8,
}

impl Move {
    /// Every turn of up to `deepest` layers.
    pub(super) fn all(deepest: usize) -> impl Iterator<Item = Self> {
        let blocks = (1..=deepest as u8).flat_map(|depth| (0..6).map(move |face| (face, depth)));
        blocks.flat_map(|(face, depth)| (1..4).map(move |quarters| Self { face, depth, quarters }))
    }

    /// The half turns of up to `deepest` layers, and the quarter turns that `is_free` allows at
    /// their depth and axis.
    pub(super) fn restricted(deepest: usize, is_free: impl Fn(u8, usize) -> bool) -> Vec<Self> {
        let is_allowed = |turn: &Self| turn.quarters == 2 || is_free(turn.depth, turn.axis());
        Self::all(deepest).filter(is_allowed).collect()
    }

    /// For a turn of an outer block.
    pub(super) fn from_turn(turn: Turn) -> Self {
        let (depth, quarters) = (turn.layers.count_ones() as u8, turn.amount.rem_euclid(4) as u8);
        Self { face: turn.grip, depth, quarters }
    }

    pub(super) fn to_turn(self) -> Turn {
        let amount = [0, 1, 2, -1][usize::from(self.quarters)];
        Turn { grip: self.face, layers: (1 << self.depth) - 1, amount }
    }

    pub(super) fn axis(self) -> usize {
        usize::from(self.face % 3)
    }

    pub(super) fn inverse(self) -> Self {
        Self { quarters: 4 - self.quarters, ..self }
    }

    pub(super) fn rotated(self, rotation: Slot) -> Self {
        Self { face: rotation.carry(self.face.into()) as u8, ..self }
    }

    /// Turns about one axis commute, so a search makes them in one order only.
    pub(super) fn may_follow(self, last: Self) -> bool {
        self.axis() != last.axis() || (self.face, self.depth) > (last.face, last.depth)
    }
}

/// Adds a move, merged with any turn of the same block that it commutes back to.
pub(super) fn push_merged(moves: &mut Vec<Move>, next: Move) {
    let commuting = moves.iter().rev().take_while(|earlier| earlier.axis() == next.axis()).count();
    let is_same_block = |&at: &usize| (moves[at].face, moves[at].depth) == (next.face, next.depth);
    match (moves.len() - commuting..moves.len()).find(is_same_block) {
        Some(at) => match (moves[at].quarters + next.quarters) % 4 {
            0 => drop(moves.remove(at)),
            quarters => moves[at].quarters = quarters,
        },
        None => moves.push(next),
    }
}

pub(super) fn inverted(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.inverse()).collect()
}

/// The 24 stickers in one row and column, counted from 0, on a cube of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Orbit {
    pub(super) size: usize,
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Orbit {
    /// Tables are made for the 7x7x7, which has an orbit of each kind.
    const fn of_seven(row: usize, column: usize) -> Self {
        Self { size: 7, row, column }
    }

    pub(super) const WING: Self = Self::of_seven(0, 1);
    pub(super) const MIDGE: Self = Self::of_seven(0, 3);
    pub(super) const X_CENTRE: Self = Self::of_seven(1, 1);
    pub(super) const OBLIQUE: Self = Self::of_seven(1, 2);
    pub(super) const T_CENTRE: Self = Self::of_seven(1, 3);
    pub(super) const INNER_X_CENTRE: Self = Self::of_seven(2, 2);
    pub(super) const INNER_T_CENTRE: Self = Self::of_seven(2, 3);
    pub(super) const FIXED_CENTRE: Self = Self::of_seven(3, 3);

    /// The orbit as far along the same row from its other end.
    pub(super) const fn mirrored(self) -> Self {
        Self { column: self.size - 1 - self.column, ..self }
    }

    pub(super) const fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }

    /// How many layers lie between a face and the sticker in a slot.
    pub(super) fn layer(self, slot: Slot, face: usize) -> usize {
        let frame = [(slot.face(), 0), (slot.top(), self.row), (slot.left(), self.column)];
        let along = frame.into_iter().find(|(side, _)| side % 3 == face % 3);
        let (side, layer) = along.expect("three axes");
        if side == face { layer } else { self.size - 1 - layer }
    }

    /// Where a move takes the sticker in each slot.
    pub(super) fn targets(self, turn: Move) -> [u8; SLOTS] {
        let face = usize::from(turn.face);
        from_fn(|slot| {
            let is_moved = self.layer(Slot(slot), face) < usize::from(turn.depth);
            let quarters = if is_moved { turn.quarters } else { 0 };
            (0..quarters).fold(Slot(slot), |slot, _| slot.turned(face)).0 as u8
        })
    }
}

/// An even cube has no middle row, so orbits that it does have take the place of those in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Middle {
    Present,
    Absent,
}

impl Middle {
    pub(super) fn either<T>(self, present: T, absent: T) -> T {
        if self == Self::Present { present } else { absent }
    }
}
