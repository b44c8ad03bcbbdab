//! Optimal solvers for the 2x2x2, the Pyraminx and the Skewb.
//!
//! Each is its puzzle's finished census, under a megabyte that holds every position's distance
//! modulo 3. Solving is stepping to a nearer neighbour until there is none. All that the three do
//! not share is their list of moves, in [`Generators::standard`].

use twisty::{Metric, PieceKind, Position, Puzzle, PuzzleKind, Turn, sequence};
use work::Meter;

use crate::counting::{Generators, Grid, Group, Move, Place};

pub struct Solver {
    grid: Grid,
    tips: Vec<Tip>,
}

/// A tip turns with its corner and otherwise alone, so it is solved apart from the rest.
struct Tip {
    turn: Turn,
    piece: usize,
    corner: usize,
}

impl Solver {
    /// # Panics
    /// If the puzzle is not one of the three.
    pub async fn new(kind: PuzzleKind, metric: Metric, meter: &Meter) -> Self {
        let group = Group::new(&Generators::standard(kind), meter).await;
        let grid = Grid::complete(group, metric, meter).await;
        let tips = Generators::tips(kind).into_iter().map(|turn| Tip::new(Puzzle::get(kind), turn));
        Self { grid, tips: tips.collect() }
    }

    /// A shortest solution of a position that [`Position::as_held`] has renamed, tips last.
    /// None if the position cannot be solved.
    pub fn solve(&self, position: &Position) -> Option<Vec<Turn>> {
        let (place, tip_turns) = self.locate(position)?;
        Some(self.spelt_out(position.puzzle(), &self.grid.way_home(place), &tip_turns))
    }

    /// Every shortest solution, up to the order of turns that commute, the first being that of
    /// [`Solver::solve`].
    pub fn all_optimal(&self, position: &Position) -> Vec<Vec<Turn>> {
        let Some((place, tip_turns)) = self.locate(position) else { return Vec::new() };
        let mut solutions = Vec::new();
        self.each_way_home(place, &mut Vec::new(), &mut |way| {
            // In quarter turns, a half turn is found once in each direction.
            let solution = self.spelt_out(position.puzzle(), way, &tip_turns);
            if !solutions.contains(&solution) {
                solutions.push(solution);
            }
        });
        solutions
    }

    fn each_way_home(&self, from: Place, way: &mut Vec<usize>, found: &mut dyn FnMut(&[usize])) {
        if from == Place::SOLVED {
            found(way);
        }
        for (step, nearer) in self.grid.descents(from) {
            way.push(step);
            self.each_way_home(nearer, way, found);
            way.pop();
        }
    }

    /// The turns that line up the tips, and where the position then lies in the grid.
    fn locate(&self, position: &Position) -> Option<(Place, Vec<Turn>)> {
        let tip_turns: Vec<Turn> = self.tips.iter().filter_map(|tip| tip.cure(position)).collect();
        Some((self.grid.place(&position.after(&tip_turns))?, tip_turns))
    }

    fn spelt_out(&self, puzzle: &Puzzle, way: &[usize], tip_turns: &[Turn]) -> Vec<Turn> {
        let mut turns = sequence::simplify(puzzle, &Move::turns_of(&self.grid.moves, way));
        turns.extend_from_slice(tip_turns);
        turns
    }
}

impl Tip {
    fn new(puzzle: &Puzzle, turn: Turn) -> Self {
        let moved = |kind, layers| {
            let slot =
                puzzle.slots(kind).find(|&slot| puzzle.moves_slot(Turn { layers, ..turn }, slot));
            slot.expect("a tip and a corner on each axis")
        };
        Self { turn, piece: moved(PieceKind::Tip, 0b01), corner: moved(PieceKind::Corner, 0b10) }
    }

    /// The turn that lines the tip up with its corner, unless it is in line.
    fn cure(&self, position: &Position) -> Option<Turn> {
        let (puzzle, rotations) = (position.puzzle(), position.rotations());
        self.turn.powers(puzzle).find(|&turn| {
            puzzle.rotations.then(rotations[self.piece], puzzle.rotation_of(turn))
                == rotations[self.corner]
        })
    }
}

#[cfg(test)]
mod tests {
    use twisty::{notation, random};

    use super::*;

    fn solver(kind: PuzzleKind, metric: Metric) -> Solver {
        work::finish(Solver::new(kind, metric, &Meter::default()))
    }

    /// Counts the sequences of exactly `left` moves that solve a position, by trying them all.
    fn count_by_trial(position: &Position, last_grip: Option<u8>, left: usize) -> usize {
        if left == 0 {
            return usize::from(position.is_solved());
        }
        let faces = notation::turns(position.kind(), "U R F");
        let faces = faces.into_iter().filter(|face| Some(face.grip) != last_grip);
        let turns = faces.flat_map(|face| face.powers(position.puzzle()));
        turns.map(|turn| count_by_trial(&position.after(&[turn]), Some(turn.grip), left - 1)).sum()
    }

    #[test]
    fn random_positions_are_solved_at_the_published_mean_distance() {
        for (kind, metric, mean) in [
            (PuzzleKind::Cube2, Metric::Htm, 8.756),
            (PuzzleKind::Cube2, Metric::Qtm, 10.666),
            (PuzzleKind::Pyraminx, Metric::Htm, 7.796 + 8.0 / 3.0),
            (PuzzleKind::Skewb, Metric::Htm, 8.364),
        ] {
            let (solver, mut source, mut total) = (solver(kind, metric), random::seeded(2), 0);
            for _ in 0..1000 {
                let position = random::position(kind, &mut source);
                let solutions = solver.all_optimal(&position.as_held());
                assert_eq!(solver.solve(&position.as_held()).as_ref(), solutions.first());
                let length = metric.length(position.puzzle(), &solutions[0]);
                for solution in &solutions {
                    assert!(position.after(solution).is_solved());
                    assert_eq!(metric.length(position.puzzle(), solution), length);
                }
                total += length;
            }
            assert!((total as f64 / 1000.0 - mean).abs() < 0.12, "{kind}: {total}");
        }
    }

    #[test]
    fn no_solution_is_shorter_and_none_as_short_is_missed() {
        let solver = solver(PuzzleKind::Cube2, Metric::Htm);
        for scramble in ["", "R L'", "D B2", "R2 U2 R2", "R2 U2 F2 R2 U", "R U F' R2 U"] {
            let turns = notation::turns(PuzzleKind::Cube2, scramble);
            let position = Position::from_turns(PuzzleKind::Cube2, &turns).as_held();
            let solutions = solver.all_optimal(&position);
            let length = solutions[0].len();
            assert!((0..length).all(|shorter| count_by_trial(&position, None, shorter) == 0));

            assert_eq!(solutions.len(), count_by_trial(&position, None, length));
        }
    }

    #[test]
    fn each_twisted_tip_costs_one_turn_at_the_end() {
        let kind = PuzzleKind::Pyraminx;
        let position = Position::from_turns(kind, &notation::turns(kind, "u R b' L l l'"));
        let solution = solver(kind, Metric::Htm).solve(&position).unwrap();
        assert_eq!(notation::spell(position.puzzle(), &solution), "L' R' u' b");
    }
}
