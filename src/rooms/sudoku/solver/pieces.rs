//! A cube's pieces, with those that look alike taken together, and their homes.
//!
//! Swapping two pieces that look alike changes no solution, so the solver asks only which homes a
//! class of them takes. Blank pieces are a class too.

use std::ops::Range;

use twisty::{PieceKind, Rotation};

use crate::{Cube, Geometry, PIECES};

/// One way for a piece to stand upright.
#[derive(Clone, Copy)]
pub(crate) struct Home {
    pub(crate) slot: u8,
    /// The slot's cells. The last is repeated, so that a test needs no loop.
    cells: [u8; 3],
    /// What each cell may hold if the piece is here: one number, or anything under a blank.
    allowed: [u16; 3],
    /// What brings the class's first member here.
    rotation: Rotation,
}

impl Home {
    fn new(cube: &Cube, piece: usize, rotation: Rotation) -> Self {
        let geometry = Geometry::get();
        let slot = geometry.rotations().slot(rotation, piece);
        let ring = geometry.slot_cells(slot);
        let cells = [0, 1, 2].map(|at| ring[at.min(ring.len() - 1)] as u8);
        let mut allowed = [u16::MAX; 3];
        for (cell, sticker) in cube.carried(piece, rotation).filter(|(_, on)| !on.is_blank()) {
            for at in (0..3).filter(|&at| usize::from(cells[at]) == cell) {
                allowed[at] = 1 << (sticker.number() - 1);
            }
        }
        Self { slot: slot as u8, cells, allowed, rotation }
    }

    /// Equal for two homes exactly when they look the same.
    fn look(&self) -> u64 {
        self.allowed.iter().fold(self.slot.into(), |look, &allowed| look << 16 | u64::from(allowed))
    }

    /// A 6 and a 9 on one piece can be turned so that they read the same.
    fn repeats_a_number(&self) -> bool {
        [(0, 1), (0, 2), (1, 2)].into_iter().any(|(first, second)| {
            self.cells[first] != self.cells[second]
                && self.allowed[first] == self.allowed[second]
                && self.allowed[first] != u16::MAX
        })
    }

    /// Each of the slot's cells with what it may hold. A cell may come more than once.
    #[inline]
    pub(crate) fn allowed(&self) -> [(usize, u16); 3] {
        let pair = |at: usize| (usize::from(self.cells[at]), self.allowed[at]);
        [pair(0), pair(1), pair(2)]
    }

    /// A bit for each number that the piece shows here.
    #[inline]
    pub(crate) fn numbers(&self) -> u16 {
        self.allowed.iter().filter(|&&allowed| allowed != u16::MAX).fold(0, |all, one| all | one)
    }

    /// Each cell that shows a number, with that number. A cell may come more than once.
    #[inline]
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let numbered = self.allowed().into_iter().filter(|&(_, allowed)| allowed != u16::MAX);
        numbered.map(|(cell, allowed)| (cell, allowed.trailing_zeros() as usize))
    }

    /// The cell that shows a number, if any does.
    #[inline]
    pub(crate) fn cell_showing(&self, number: usize) -> Option<usize> {
        self.allowed
            .iter()
            .position(|&allowed| allowed == 1 << number)
            .map(|at| self.cells[at].into())
    }
}

pub(crate) struct Class {
    pub(crate) kind: PieceKind,
    pub(crate) is_blank: bool,
    /// A bit for each piece.
    pub(crate) members: u64,
    homes: Range<usize>,
    /// The home with the least look, by which the class is known.
    landmark: Option<Home>,
}

pub(crate) struct Pieces {
    pub(crate) classes: Vec<Class>,
    homes: Vec<Home>,
    /// For each piece, the rotation that lays it exactly over the first member of its class.
    onto_first: [Rotation; PIECES],
}

impl Pieces {
    pub(crate) fn of(cube: &Cube) -> Self {
        let (classes, homes) = (Vec::with_capacity(PIECES), Vec::with_capacity(400));
        let mut pieces = Self { classes, homes, onto_first: [Rotation::IDENTITY; PIECES] };
        (0..PIECES).for_each(|piece| pieces.add(cube, piece));
        pieces
    }

    #[inline(never)]
    fn add(&mut self, cube: &Cube, piece: usize) {
        let geometry = Geometry::get();
        let (start, is_blank) = (self.homes.len(), cube.is_blank(piece));
        let mut slots = 0u64;
        for rotation in cube.homes(piece) {
            let home = Home::new(cube, piece, rotation);
            // A blank corner looks the same in all three twists.
            let looks_new = !is_blank || slots >> home.slot & 1 == 0;
            if looks_new && !home.repeats_a_number() {
                slots |= 1 << home.slot;
                self.homes.push(home);
            }
        }
        let landmark = self.homes[start..].iter().copied().min_by_key(Home::look);
        let look = landmark.as_ref().map(Home::look);
        let alike = |class: &&mut Class| class.landmark.as_ref().map(Home::look) == look;
        if let Some(class) = self.classes.iter_mut().find(alike)
            && let Some((ours, theirs)) = landmark.zip(class.landmark)
        {
            let group = geometry.rotations();
            self.onto_first[piece] = group.then(ours.rotation, group.inverse(theirs.rotation));
            class.members |= 1 << piece;
            self.homes.truncate(start);
        } else {
            let (kind, homes) = (geometry.kind(piece), start..self.homes.len());
            self.classes.push(Class { kind, is_blank, members: 1 << piece, homes, landmark });
        }
    }

    /// At most 24.
    #[inline]
    pub(crate) fn homes(&self, class: usize) -> &[Home] {
        &self.homes[self.classes[class].homes.clone()]
    }

    /// The rotation that takes a piece to one of its class's homes.
    pub(crate) fn rotation(&self, piece: usize, home: &Home) -> Rotation {
        Geometry::get().rotations().then(self.onto_first[piece], home.rotation)
    }
}
