//! The group that a set of moves generates.

use meter::Meter;
use num_bigint::BigUint;
use twisty::{Metric, Position, Puzzle, Turn, notation, sequence};

use super::generators::Generators;
use crate::group::permutation::Permutation;
use crate::group::points::Points;
use crate::group::stabilizer_chain::StabilizerChain;

pub struct Group {
    pub(super) points: Points,
    pub(super) chain: StabilizerChain,
    pub(super) generators: Vec<Permutation>,
    sequences: Vec<Vec<Turn>>,
}

/// One step of a search: a power of a generator.
pub struct Move {
    pub turns: Vec<Turn>,
    pub(super) generator: usize,
    pub(super) exponent: i8,
    /// For each point, the point whose colour the move brings there.
    pub(super) source: Permutation,
}

impl Move {
    /// The turns of a sequence of moves, given by their numbers.
    pub fn turns_of(moves: &[Self], numbers: &[usize]) -> Vec<Turn> {
        numbers.iter().flat_map(|&number| &moves[number].turns).copied().collect()
    }
}

impl Group {
    pub async fn new(Generators { kind, sequences, .. }: &Generators, meter: &Meter) -> Self {
        let points = Points::of(Puzzle::get(*kind));
        let permutation =
            |turns: &Vec<Turn>| points.permutation(&Position::from_turns(*kind, turns));
        let generators: Vec<Permutation> = sequences.iter().map(permutation).collect();
        let base = points.slots().map(|slot| slot.start);
        let chain = StabilizerChain::new(points.count(), base, &generators, meter).await;
        Self { points, chain, generators, sequences: sequences.clone() }
    }

    /// The number of elements, with look-alike pieces told apart.
    pub fn order(&self) -> BigUint {
        self.chain.order()
    }

    /// The number of positions that look different to someone who does not turn the puzzle round.
    pub fn positions(&self) -> BigUint {
        self.chain.images(&self.points.solved_colours)
    }

    /// The number of ways of holding the solved puzzle that the moves reach, the first included.
    pub fn holdings(&self) -> usize {
        let solved_colours = &self.points.solved_colours;
        let reached = |rotation: &&Permutation| {
            self.chain.connects(&rotation.pull(solved_colours), solved_colours)
        };
        self.points.rotations().iter().filter(reached).count()
    }

    /// Everything that counts 1: each generator and its inverse and, unless the metric counts
    /// single steps, every other power of a plain turn.
    pub(super) fn moves(&self, metric: Metric) -> Vec<Move> {
        let puzzle = self.points.puzzle;
        let mut moves: Vec<Move> = Vec::new();
        for (generator, turns) in self.sequences.iter().enumerate() {
            // No turn has an order above 5.
            let all_powers = metric == Metric::Htm && turns.len() == 1;
            let exponents: &[i8] = if all_powers { &[1, -1, 2, -2] } else { &[1, -1] };
            for &exponent in exponents {
                let turns = match turns[..] {
                    [turn] => vec![turn.with_amount((turn.amount * exponent).into(), puzzle)],
                    _ if exponent < 0 => sequence::invert(puzzle, turns),
                    _ => turns.clone(),
                };
                let position = Position::from_turns(puzzle.kind, &turns);
                let source = self.points.permutation(&position).inverse();
                if !source.is_identity() && moves.iter().all(|known| known.source != source) {
                    moves.push(Move { turns, generator, exponent, source });
                }
            }
        }
        moves
    }

    /// Those moves in strict notation, a sequence in brackets.
    pub fn spell_moves(&self, metric: Metric) -> String {
        let spell = |step: &Move| {
            let text = notation::spell(self.points.puzzle, &step.turns);
            if text.contains(' ') { format!("({text})") } else { text }
        };
        self.moves(metric).iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    /// Whether any generator moves this point.
    pub(super) fn moves_point(&self, point: usize) -> bool {
        self.generators.iter().any(|generator| generator.image(point) != point)
    }
}
