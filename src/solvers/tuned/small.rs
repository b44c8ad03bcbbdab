//! The optimal solver of any puzzle whose census fits in memory: the 2x2x2, the Pyraminx and the
//! Skewb.
//!
//! The table is the start of the puzzle's census: two bits a position, holding the distance modulo
//! 3 of those near solved (Cooperman and Finkelstein). A search of two or three moves, on average,
//! meets one of those, and from there each step is to a nearer neighbour.

use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use meter::Meter;
use search::counting::{Generators, Grid, GridIndex, Group, Move};
use search::{CanonicalSequences, IdaStar, Tree};
use twisty::{Metric, PieceKind, Position, Puzzle, PuzzleKind, Turn, sequence};

use crate::solver::{Found, Problem, Solver};
use crate::{Context, Solution};

/// The census stops at the first distance with so many positions. One more distance would take
/// five times as long to count, and save a few microseconds a solution.
const WIDE_ENOUGH: u64 = 40_000;
/// More moves than any position is from the counted ones.
const LONGEST_SEARCH: u8 = 8;

pub(super) struct SmallSolver;

impl Solver for SmallSolver {
    fn prepare<'a>(&self, context: &'a Context, problem: &'a Problem) -> LocalBoxFuture<'a, ()> {
        Box::pin(async { drop(tables(context, problem).await) })
    }

    fn solve<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        found: Found<'a>,
    ) -> LocalBoxFuture<'a, ()> {
        Box::pin(async {
            if let Some(turns) = tables(context, problem).await.solve(&problem.position) {
                let solution = Solution::new(problem.position.puzzle(), turns);
                let _ = found(Solution { optimal: true, ..solution });
            }
        })
    }

    fn meets_guarantee(&self, _problem: &Problem, solution: &Solution) -> bool {
        solution.optimal
    }

    fn all_optimal<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
    ) -> Option<LocalBoxFuture<'a, Vec<Vec<Turn>>>> {
        Some(Box::pin(async { tables(context, problem).await.all_optimal(&problem.position) }))
    }
}

/// They are never stored, as building them is quicker than loading them would be.
async fn tables(context: &Context<'_>, problem: &Problem) -> Rc<SmallTables> {
    let (kind, metric) = (problem.position.kind(), problem.metric);
    let name = [kind.name(), metric.name()].join("-");
    context.tables.obtain(&name, SmallTables::new(kind, metric, &context.meter)).await
}

struct SmallTables {
    body: Body,
    tips: Vec<Tip>,
}

/// The puzzle without its tips, as a tree whose goals are the counted positions.
struct Body {
    grid: Grid,
    sequences: CanonicalSequences,
}

/// A tip turns with its corner and otherwise alone, so it is solved apart from the rest.
struct Tip {
    turn: Turn,
    piece: usize,
    corner: usize,
}

impl SmallTables {
    /// # Panics
    /// If the puzzle is too large.
    async fn new(kind: PuzzleKind, metric: Metric, meter: &Meter) -> Self {
        let group = Group::new(&Generators::standard(kind), meter).await;
        let grid = Grid::near_solved(group, metric, WIDE_ENOUGH, meter).await;
        let puzzle = Puzzle::get(kind);
        let turn = |step: usize| grid.moves[step].turns[0];
        let same_layer = |a, b| turn(a).grip == turn(b).grip;
        // In quarter turns, a cube's half turn is two clockwise steps.
        let doubles = |step| {
            metric == Metric::Qtm && puzzle.grip(turn(step)).order > 3 && turn(step).amount == 1
        };
        let merge = |a, b| same_layer(a, b) && !(a == b && doubles(a));
        let sequences = CanonicalSequences::new(grid.moves.len(), merge, same_layer);
        let tips = Generators::tips(kind).into_iter().map(|turn| Tip::new(puzzle, turn));
        Self { body: Body { grid, sequences }, tips: tips.collect() }
    }

    /// A shortest solution of a position that [`Position::as_held`] has renamed, tips last.
    /// None if the position cannot be solved.
    fn solve(&self, position: &Position) -> Option<Vec<Turn>> {
        let (start, tip_turns) = self.locate(position)?;
        let mut search = IdaStar::default();
        let meeting = self.first_meeting(start, &mut search)?;
        let mut path: Vec<usize> = search.path().iter().map(|&step| step.into()).collect();
        path.extend(self.body.grid.solution(meeting));
        Some(self.spelt_out(position.puzzle(), &path, &tip_turns))
    }

    /// Every shortest solution, up to the order of turns that commute, the first being that of
    /// [`SmallTables::solve`].
    fn all_optimal(&self, position: &Position) -> Vec<Vec<Turn>> {
        let Some((start, tip_turns)) = self.locate(position) else { return Vec::new() };
        let (mut search, mut solutions) = (IdaStar::default(), Vec::new());
        let mut next = self.first_meeting(start, &mut search);
        while let Some(meeting) = next {
            let mut path = search.path().iter().map(|&step| step.into()).collect();
            self.each_solution(meeting, &mut path, &mut |path| {
                // In quarter turns, a half turn is found once in each direction.
                let solution = self.spelt_out(position.puzzle(), path, &tip_turns);
                if !solutions.contains(&solution) {
                    solutions.push(solution);
                }
            });
            next = search.advance(&self.body, u64::MAX);
        }
        solutions
    }

    /// One of the nearest counted positions. `search` can go on to the others.
    fn first_meeting(
        &self,
        start: GridIndex,
        search: &mut IdaStar<GridIndex>,
    ) -> Option<GridIndex> {
        (0..=LONGEST_SEARCH).find_map(|length| {
            search.start(start, length, self.body.sequences.all());
            search.advance(&self.body, u64::MAX)
        })
    }

    fn each_solution(
        &self,
        from: GridIndex,
        path: &mut Vec<usize>,
        found: &mut dyn FnMut(&[usize]),
    ) {
        if from == GridIndex::SOLVED {
            found(path);
        }
        for (step, nearer) in self.body.grid.descents(from) {
            path.push(step);
            self.each_solution(nearer, path, found);
            path.pop();
        }
    }

    /// The turns that line up the tips, and where the position then lies in the grid.
    fn locate(&self, position: &Position) -> Option<(GridIndex, Vec<Turn>)> {
        let tip_turns: Vec<Turn> =
            self.tips.iter().filter_map(|tip| tip.aligning_turn(position)).collect();
        Some((self.body.grid.place(&position.after(&tip_turns))?, tip_turns))
    }

    fn spelt_out(&self, puzzle: &Puzzle, path: &[usize], tip_turns: &[Turn]) -> Vec<Turn> {
        let mut turns = sequence::simplify(puzzle, &Move::turns_of(&self.body.grid.moves, path));
        turns.extend_from_slice(tip_turns);
        turns
    }
}

impl Tree for Body {
    type Node = GridIndex;

    fn sequences(&self) -> &CanonicalSequences {
        &self.sequences
    }

    #[inline]
    fn child(&self, &from: &GridIndex, step: usize, left: u8) -> Option<GridIndex> {
        Some(self.grid.neighbour(from, step)).filter(|place| left > 0 || self.is_goal(place))
    }

    #[inline]
    fn is_goal(&self, &place: &GridIndex) -> bool {
        self.grid.has_seen(place)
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
    fn aligning_turn(&self, position: &Position) -> Option<Turn> {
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
    use search::counting::Plan;

    fn solver(kind: PuzzleKind, metric: Metric) -> SmallTables {
        meter::finish(SmallTables::new(kind, metric, &Meter::default()))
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
            for _ in 0..500 {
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
            assert!((total as f64 / 500.0 - mean).abs() < 0.16, "{kind}: {total}");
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
    fn the_hardest_positions_of_a_whole_census_get_solutions_of_their_distance() {
        use PuzzleKind::*;
        let meter = &Meter::default();
        for (kind, metric) in [
            (Cube2, Metric::Htm),
            (Cube2, Metric::Qtm),
            (Pyraminx, Metric::Htm),
            (Skewb, Metric::Htm),
        ] {
            let group = meter::finish(Group::new(&Generators::standard(kind), meter));
            let mut census = meter::finish(Plan::new(group, metric).start(meter));
            while meter::finish(census.deepen(meter)).is_ok() {}
            let (solver, furthest) = (solver(kind, metric), census.counts().len() - 1);
            for scramble in meter::finish(census.list(furthest, meter)).iter().take(100) {
                let position = Position::from_turns(kind, scramble);
                let undone = sequence::simplify(
                    position.puzzle(),
                    &sequence::invert(position.puzzle(), scramble),
                );
                assert!(solver.all_optimal(&position).contains(&undone));
            }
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
