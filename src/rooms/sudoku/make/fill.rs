//! Fills grids in which a message can be read.
//!
//! The message is first split among the stretches. What remains is a Sudoku in which some numbers
//! of a stretch must come in a given order.

use meter::Meter;
use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::message::Message;
use crate::solver::{Chooser, Constraint, Fact, Grid, Node, Outcome, Search};
use crate::{CELLS, Cells, Geometry, Solution};

/// Dead ends allowed before another split, or another change, is tried.
const PATIENCE: u32 = 60;
/// How many of the 16 numbers a change lays out again.
const CHANGED_NUMBERS: usize = 8;

/// Where each stretch's letters end. Unused places repeat the last.
type Split = [u8; 7];

#[derive(Clone)]
struct Filling<'a> {
    message: &'a Message,
    split: Split,
    grid: Grid,
}

impl Filling<'_> {
    fn letters(&self, stretch: usize) -> &[usize] {
        let start = stretch.checked_sub(1).map_or(0, |before| self.split[before]);
        &self.message.numbers[start.into()..self.split[stretch].into()]
    }

    /// Confines each letter to the cells between the earliest place of the one before it and the
    /// latest place of the one after it. Says whether that struck anything out.
    #[inline(never)]
    fn keep_order(&mut self) -> Result<bool, Constraint> {
        let mut struck = false;
        for (index, stretch) in self.message.stretches.iter().enumerate() {
            let mut unwanted = [0u16; 16];
            for backwards in [false, true] {
                let (letters, length) = (self.letters(index), stretch.cells.len());
                let mirror =
                    |at: usize, length: usize| if backwards { length - 1 - at } else { at };
                let mut waiting = letters.iter().fold(0, |all, number| all | 1 << number);
                let mut next = 0;
                for at in (0..length).map(|at| mirror(at, length)) {
                    if next < letters.len() {
                        let number = letters[mirror(next, letters.len())];
                        if self.grid.allows(stretch.cells[at], number) {
                            waiting &= !(1 << number);
                            next += 1;
                        }
                    }
                    unwanted[at] |= waiting;
                }
                if next < letters.len() {
                    let number = letters[mirror(next, letters.len())];
                    return Err(Constraint::Place { unit: stretch.unit, number });
                }
            }
            for (&cell, unwanted) in stretch.cells.iter().zip(unwanted) {
                struck |= self.grid.candidates[cell] & unwanted != 0;
                self.grid.candidates[cell] &= !unwanted;
            }
        }
        Ok(struck)
    }

    fn solution(&self) -> Solution {
        let stretches = self.message.stretches.iter().enumerate();
        let blanks = stretches.flat_map(|(index, stretch)| {
            let is_letter = move |&cell: &usize| {
                self.letters(index).iter().any(|&number| self.grid.allows(cell, number))
            };
            stretch.cells.iter().copied().filter(is_letter)
        });
        Solution { numbers: self.grid.numbers(), blanks: blanks.collect() }
    }
}

impl Node for Filling<'_> {
    fn propagate(&mut self) -> Result<(), Constraint> {
        loop {
            self.grid.naked_singles()?;
            if !self.grid.hidden_singles()? && !self.keep_order()? {
                return Ok(());
            }
        }
    }

    fn offer(&self, chooser: &mut Chooser) {
        self.grid.offer(chooser);
    }

    fn options(&self, constraint: Constraint, into: &mut Vec<Fact>) {
        self.grid.options(constraint, into);
    }

    fn assume(&mut self, fact: Fact) {
        if let Fact::Number { cell, number } = fact {
            self.grid.settle(cell, number);
        }
    }

    fn deny(&mut self, fact: Fact) {
        if let Fact::Number { cell, number } = fact {
            self.grid.strike(cell, number);
        }
    }
}

pub(super) struct Filler<'a> {
    message: &'a Message,
    random: &'a mut dyn RngCore,
    search: Search<Filling<'a>>,
    /// For each stretch and letter: the chance that a random grid holds the rest of the message,
    /// summed over the ways to split it from there on.
    chances: Vec<Vec<f64>>,
}

impl<'a> Filler<'a> {
    pub(super) fn new(message: &'a Message, random: &'a mut dyn RngCore) -> Self {
        let (stretches, search) = (message.stretches.len(), Search::new(random.next_u64()));
        let chances = vec![vec![0.0; message.len() + 1]; stretches + 1];
        let mut filler = Self { message, random, search, chances };
        filler.chances[stretches][message.len()] = 1.0;
        for stretch in (0..stretches).rev() {
            for start in 0..=message.len() {
                let ends = filler.ends(stretch, start);
                filler.chances[stretch][start] = ends.iter().map(|(_, chance)| chance).sum();
            }
        }
        filler
    }

    /// Each letter at which a stretch could end, with the chance of that and of all that follows.
    fn ends(&self, stretch: usize, start: usize) -> Vec<(usize, f64)> {
        let length = self.message.stretches[stretch].cells.len() as f64;
        let mut in_order = 1.0;
        let weigh = |end: usize| {
            let (chance, taken) = (in_order, (end - start) as f64);
            in_order *= (length - taken) / (16.0 - taken).max(1.0) / (taken + 1.0);
            (end, chance * self.chances[stretch + 1][end])
        };
        (start..=self.message.longest_run(stretch, start).end).map(weigh).collect()
    }

    /// A split, as likely as a random grid is to hold it.
    fn random_split(&mut self) -> Split {
        let mut split = [self.message.len() as u8; 7];
        let mut start = 0;
        for (stretch, place) in split.iter_mut().enumerate().take(self.message.stretches.len()) {
            let mut left = self.random.random::<f64>() * self.chances[stretch][start];
            for (end, chance) in self.ends(stretch, start).into_iter().filter(|end| end.1 > 0.0) {
                start = end;
                left -= chance;
                if left < 0.0 {
                    break;
                }
            }
            *place = start as u8;
        }
        split
    }

    fn filling(&self, split: Split) -> Filling<'a> {
        let mut filling = Filling { message: self.message, split, grid: Grid::new() };
        for (index, stretch) in self.message.stretches.iter().enumerate() {
            // A long row's band goes on round B, which is read later.
            let unread =
                Geometry::get().unit(stretch.unit) - stretch.cells.iter().copied().collect();
            let letters = filling.letters(index).iter().fold(0, |all, number| all | 1 << number);
            unread.iter().for_each(|cell| filling.grid.candidates[cell] &= !letters);
        }
        filling
    }

    async fn complete(&mut self, filling: Filling<'a>, meter: &Meter) -> Option<Solution> {
        self.search.restart(filling, PATIENCE);
        match self.search.next(meter).await {
            Outcome::Found(filling) => Some(filling.solution()),
            Outcome::Exhausted | Outcome::OutOfPatience => None,
        }
    }

    /// A new grid whose blanks spell the message.
    pub(super) async fn fresh(&mut self, meter: &Meter) -> Solution {
        loop {
            let split = self.random_split();
            if let Some(solution) = self.complete(self.filling(split), meter).await {
                return solution;
            }
        }
    }

    /// The same grid with some of its numbers laid out again, which may leave it as it was.
    pub(super) async fn change(&mut self, solution: &Solution, meter: &Meter) -> Solution {
        let mut split = [self.message.len() as u8; 7];
        let mut read = Cells::NONE;
        for (place, stretch) in split.iter_mut().zip(&self.message.stretches) {
            read |= stretch.cells.iter().copied().collect();
            *place = (read & solution.blanks).len() as u8;
        }
        let mut filling = self.filling(split);
        let kept = &self.shuffled(16)[CHANGED_NUMBERS..];
        for (cell, number) in (0..CELLS).map(|at| (at, usize::from(solution.numbers[at]) - 1)) {
            if kept.contains(&number) {
                filling.grid.settle(cell, number);
            }
        }
        self.complete(filling, meter).await.unwrap_or_else(|| solution.clone())
    }

    /// The numbers below `count` in a random order.
    pub(super) fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = (0..count).collect();
        numbers.shuffle(self.random);
        numbers
    }
}
