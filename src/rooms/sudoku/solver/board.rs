//! What is known so far about numbers and pieces together.

use super::grid::Grid;
use super::laws;
use super::pieces::{Home, Pieces};
use super::search::{Chooser, Constraint, Fact, Node};
use crate::cells::bits;
use crate::{CELLS, Cells, Geometry, PIECES, Solution};

/// A piece with more homes than this seldom claims a cell, so looking is not worth the time.
const FEW_HOMES: u32 = 4;

#[derive(Clone)]
pub(crate) struct Board<'a> {
    pub(crate) pieces: &'a Pieces,
    pub(crate) grid: Grid,
    /// For each class, a bit for each home that is neither taken nor ruled out.
    pub(crate) open: [u32; PIECES],
    pub(crate) taken: [u32; PIECES],
    /// For each class, how many of its members have no home yet.
    pub(crate) wanted: [u8; PIECES],
    /// A bit for each class that wants a home.
    pub(crate) unplaced: u64,
    /// A bit for each slot that holds no piece.
    pub(crate) free: u64,
    /// The laws that are known to hold or cannot be broken.
    pub(super) lawful: laws::Satisfied,
}

impl<'a> Board<'a> {
    pub(crate) fn new(pieces: &'a Pieces) -> Self {
        let (mut open, mut wanted) = ([0; PIECES], [0; PIECES]);
        for (index, class) in pieces.classes.iter().enumerate() {
            open[index] = (1 << pieces.homes(index).len()) - 1;
            wanted[index] = class.members.count_ones() as u8;
        }
        Self {
            pieces,
            grid: Grid::new(),
            open,
            taken: [0; PIECES],
            wanted,
            unplaced: (1 << pieces.classes.len()) - 1,
            free: (1 << PIECES) - 1,
            lawful: laws::Satisfied::by_look_alikes(pieces),
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.unplaced == 0 && self.grid.unsettled.is_empty()
    }

    /// The solution that a complete board holds.
    pub(crate) fn solution(&self) -> Solution {
        let homes = |class| bits(self.taken[class]).map(move |at| self.pieces.homes(class)[at]);
        let shown = (0..self.pieces.classes.len()).flat_map(homes).flat_map(|home| home.shown());
        let givens: Cells = shown.map(|(cell, _)| cell).collect();
        Solution { numbers: self.grid.numbers(), blanks: Cells::ALL - givens }
    }

    /// A class's open homes, each with its index.
    #[inline]
    pub(crate) fn open_homes(
        &self,
        class: usize,
    ) -> impl Iterator<Item = (usize, &'a Home)> + Clone + use<'a> {
        let homes = self.pieces.homes(class);
        bits(self.open[class]).map(move |index| (index, &homes[index]))
    }

    /// Every open home in a slot, with its class and its index.
    pub(crate) fn homes_in(&self, slot: usize) -> impl Iterator<Item = (usize, usize, &'a Home)> {
        bits(self.unplaced).flat_map(move |class| {
            let here = self.open_homes(class).filter(move |(_, at)| usize::from(at.slot) == slot);
            here.map(move |(index, home)| (class, index, home))
        })
    }

    #[inline]
    fn fits(&self, home: &Home) -> bool {
        let fits = |(cell, allowed): (usize, u16)| self.grid.candidates[cell] & allowed != 0;
        let [first, second, third] = home.allowed();
        fits(first) & fits(second) & fits(third) & (self.free >> home.slot & 1 == 1)
    }

    /// Rules out a class's homes that are filled or that clash with the numbers.
    #[inline]
    pub(crate) fn prune(&mut self, class: usize) {
        let mut open = 0;
        for (index, home) in self.open_homes(class) {
            open |= u32::from(self.fits(home)) << index;
        }
        self.open[class] = open;
    }

    fn take(&mut self, class: usize, index: usize) {
        let home = &self.pieces.homes(class)[index];
        self.free &= !(1 << home.slot);
        self.taken[class] |= 1 << index;
        self.open[class] &= !(1 << index);
        self.wanted[class] -= 1;
        if self.wanted[class] == 0 {
            self.open[class] = 0;
            self.unplaced &= !(1 << class);
        }
        home.shown().for_each(|(cell, number)| self.grid.settle(cell, number));
    }

    /// Places each class that has no homes to spare, and says whether there was one.
    #[inline(never)]
    fn place_pieces(&mut self) -> Result<bool, Constraint> {
        let before = self.free;
        for class in bits(self.unplaced) {
            self.prune(class);
            if self.open[class].count_ones() > self.wanted[class].into() {
                continue;
            }
            for (index, home) in self.open_homes(class) {
                if self.fits(home) {
                    self.take(class, index);
                }
            }
            if self.wanted[class] > 0 {
                return Err(Constraint::Class(class));
            }
        }
        Ok(self.free != before)
    }

    /// Fills each slot that only one piece fits, and strikes out numbers that no fitting piece
    /// allows. Says whether that changed anything.
    #[inline(never)]
    fn fill_slots(&mut self) -> Result<bool, Constraint> {
        let (mut once, mut twice) = (0u64, 0u64);
        let mut offered = [0u16; CELLS];
        let mut last_offer = [(0u8, 0u8); 64];
        for class in bits(self.unplaced) {
            for (index, home) in self.open_homes(class) {
                twice |= once & 1 << home.slot;
                once |= 1 << home.slot;
                last_offer[usize::from(home.slot) % 64] = (class as u8, index as u8);
                home.allowed().into_iter().for_each(|(cell, allowed)| offered[cell] |= allowed);
            }
        }
        if let Some(slot) = bits(self.free & !once).next() {
            return Err(Constraint::Slot(slot));
        }
        let mut struck = 0;
        for (candidates, offered) in self.grid.candidates.iter_mut().zip(offered) {
            // Nothing is offered to the cells of a slot that is already filled.
            let unoffered = if offered == 0 { 0 } else { *candidates & !offered };
            struck |= unoffered;
            *candidates ^= unoffered;
        }
        let lone = self.free & !twice;
        for slot in bits(lone) {
            let (class, index) = (usize::from(last_offer[slot].0), usize::from(last_offer[slot].1));
            if self.wanted[class] == 0 || !self.fits(&self.pieces.homes(class)[index]) {
                return Err(Constraint::Slot(slot));
            }
            self.take(class, index);
        }
        Ok(struck != 0 || lone != 0)
    }

    /// Strikes a number out of the cells that see it in every home of a piece. Says whether that
    /// changed anything.
    #[inline(never)]
    fn claim_cells(&mut self) -> bool {
        let (geometry, mut struck) = (Geometry::get(), false);
        for class in bits(self.unplaced).filter(|&class| self.open[class].count_ones() <= FEW_HOMES)
        {
            let homes = self.open_homes(class).map(|(_, home)| home);
            let Some(first) = homes.clone().next() else { continue };
            for number in bits(first.numbers()) {
                let seeing = |home: &Home| {
                    home.cell_showing(number).map_or(Cells::NONE, |cell| geometry.peers(cell))
                };
                let claimed = homes.clone().fold(self.grid.unsettled, |all, at| all & seeing(at));
                for cell in claimed.iter() {
                    struck |= self.grid.allows(cell, number);
                    self.grid.strike(cell, number);
                }
            }
        }
        struck
    }

    /// Follows the first level's rules as far as they go: lone homes, naked and hidden singles.
    pub(crate) fn follow_singles(&mut self) -> Result<(), Constraint> {
        loop {
            self.grid.naked_singles()?;
            if !self.place_pieces()? && !self.grid.hidden_singles()? {
                return Ok(());
            }
        }
    }
}

impl Node for Board<'_> {
    fn propagate(&mut self) -> Result<(), Constraint> {
        loop {
            self.follow_singles()?;
            if !self.fill_slots()? && !self.claim_cells() {
                return laws::check(&mut self.lawful, self.pieces, self.unplaced, &self.taken);
            }
        }
    }

    fn offer(&self, chooser: &mut Chooser) {
        let mut fitting = [0u8; 64];
        for class in bits(self.unplaced) {
            let spare = self.open[class].count_ones() - u32::from(self.wanted[class]);
            if !self.pieces.classes[class].is_blank {
                chooser.offer(Constraint::Class(class), spare + 1);
            }
            self.open_homes(class).for_each(|(_, home)| fitting[usize::from(home.slot) % 64] += 1);
        }
        bits(self.free)
            .for_each(|slot| chooser.offer(Constraint::Slot(slot), fitting[slot].into()));
        self.grid.offer(chooser);
    }

    fn options(&self, constraint: Constraint, into: &mut Vec<Fact>) {
        match constraint {
            Constraint::Class(class) => {
                into.extend(bits(self.open[class]).map(|home| Fact::Home { class, home }));
            }
            Constraint::Slot(slot) => {
                into.extend(self.homes_in(slot).map(|(class, home, _)| Fact::Home { class, home }));
            }
            _ => self.grid.options(constraint, into),
        }
    }

    fn assume(&mut self, fact: Fact) {
        match fact {
            Fact::Number { cell, number } => self.grid.settle(cell, number),
            Fact::Home { class, home } => self.take(class, home),
        }
    }

    fn deny(&mut self, fact: Fact) {
        match fact {
            Fact::Number { cell, number } => self.grid.strike(cell, number),
            Fact::Home { class, home } => self.open[class] &= !(1 << home),
        }
    }
}
