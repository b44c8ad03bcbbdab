//! A place in a list of turns, which moves without replaying them from the start.

use crate::{Position, Turn, sequence};

pub struct Playhead {
    start: Position,
    turns: Vec<Turn>,
    /// For each turn, whether it is made on the inverse. None is, unless this says so.
    on_inverse: Vec<bool>,
    step: usize,
    position: Position,
}

impl Playhead {
    pub fn new(start: &Position, turns: &[Turn], on_inverse: &[bool]) -> Self {
        let (turns, on_inverse) = (turns.to_vec(), on_inverse.to_vec());
        Self { start: start.clone(), turns, on_inverse, step: 0, position: start.clone() }
    }

    /// Takes other turns, and keeps its place if those before it are the same.
    pub fn load(&mut self, start: &Position, turns: &[Turn], on_inverse: &[bool]) {
        let is_kept = |at: usize| {
            turns.get(at) == self.turns.get(at) && on_inverse.get(at) == self.on_inverse.get(at)
        };
        if *start != self.start {
            *self = Self::new(start, turns, on_inverse);
            return;
        }
        self.seek((0..self.step).take_while(|&at| is_kept(at)).count());
        (self.turns, self.on_inverse) = (turns.to_vec(), on_inverse.to_vec());
    }

    /// The position after so many turns, or after all of them if there are fewer.
    pub fn seek(&mut self, step: usize) -> &Position {
        let step = step.min(self.turns.len());
        if 2 * step < self.step {
            (self.step, self.position) = (0, self.start.clone());
        }
        let side = |wanted: bool| {
            let passed = self.step.min(step)..self.step.max(step);
            let on_side = passed.filter(|&at| (self.on_inverse.get(at) == Some(&true)) == wanted);
            let turns: Vec<Turn> = on_side.map(|at| self.turns[at]).collect();
            if step < self.step { sequence::invert(self.start.puzzle(), &turns) } else { turns }
        };
        if step != self.step {
            self.position = self.position.after_on_inverse(&side(true)).after(&side(false));
            self.step = step;
        }
        &self.position
    }
}
