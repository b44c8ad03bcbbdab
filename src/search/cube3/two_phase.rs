//! The search that joins the two phases.
//!
//! It lists every way into the subgroup, shortest first, and tries to finish each. Some of those
//! moves may be *pre-moves*, made before the scramble: if `A B` solves `P` followed by the scramble,
//! then `A B P` solves the scramble. They give several times as many ways of each length.

use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn};
use work::{Meter, SLICE};

use super::moves::{SIDES_CLOCKWISE, is_half_turn};
use super::phase_one::{self, PhaseOne};
use super::phase_two::{self, PhaseTwo};
use super::views::View;
use super::{Cubies, Group, Tables};
use crate::parts::{DepthFirst, Sequences, Tree};

/// About this many moves are tried in one unit of a [`Meter`].
pub(super) const MOVES_PER_UNIT: u64 = 3;

/// Where time is better spent elsewhere.
#[derive(Clone, Copy)]
struct Limits {
    /// Pre-moves leave at least this much to phase one, since they are not pruned.
    shortest_after_pre_moves: u8,
    longest_phase_two: u8,
}

impl Limits {
    fn new(metric: Metric, with_centres: bool) -> Self {
        let (shortest_after_pre_moves, longest_phase_two) = match (metric, with_centres) {
            (Metric::Htm, false) => (7, 12),
            (Metric::Htm, true) => (8, 13),
            (Metric::Qtm, false) => (8, 17),
            (Metric::Qtm, true) => (9, 19),
        };
        Self { shortest_after_pre_moves, longest_phase_two }
    }
}

/// A search for ever shorter solutions of one cube. Many can be kept, and advanced in turn.
pub struct TwoPhase {
    views: Vec<View>,
    with_centres: bool,
    /// The length of phase one, pre-moves included.
    depth: u8,
    pre_move_length: u8,
    /// The number of views begun with these two lengths.
    views_begun: usize,
    pre_moves: DepthFirst<Cubies>,
    /// The view after the current pre-moves.
    start: Cubies,
    phase_one: DepthFirst<phase_one::Node>,
    phase_two: DepthFirst<phase_two::Node>,
    work: u64,
}

impl TwoPhase {
    /// For a legal 3x3x3 or Tartan with its centres at home.
    pub fn new(position: &Position) -> Self {
        Self::from_cubies(&Group::get().read(position), position.kind().is_supercube())
    }

    pub(crate) fn from_cubies(cube: &Cubies, with_centres: bool) -> Self {
        Self {
            views: View::all(cube),
            with_centres,
            depth: 0,
            pre_move_length: 0,
            views_begun: 0,
            pre_moves: DepthFirst::default(),
            start: *cube,
            phase_one: DepthFirst::default(),
            phase_two: DepthFirst::default(),
            work: 0,
        }
    }

    /// The length that phase one has reached. Each costs over ten times as much as the last.
    pub(crate) fn depth(&self) -> usize {
        self.depth.into()
    }

    /// The next solution no longer than `longest`, or None once phase one is past `deepest`.
    /// If the future is dropped, a later call carries on from there.
    pub(crate) async fn next(
        &mut self,
        tables: &Tables,
        longest: usize,
        deepest: usize,
        meter: &Meter,
    ) -> Option<Vec<Turn>> {
        while self.depth() <= deepest.min(longest) {
            let solution = self.advance(tables, longest);
            if solution.is_some() {
                return solution;
            }
            meter.spend(std::mem::take(&mut self.work) / MOVES_PER_UNIT).await;
        }
        None
    }

    /// Works for one slice at most, and never past the end of the current depth.
    #[inline(never)]
    fn advance(&mut self, tables: &Tables, longest: usize) -> Option<Vec<Turn>> {
        let limits = Limits::new(tables.metric, self.with_centres);
        let (first, depth) = (tables.phase_one.phase(self.with_centres), self.depth);
        let second = tables.phase_two.phase(self.with_centres);
        let most = (longest - self.depth()).min(limits.longest_phase_two.into()) as u8;
        while self.work < SLICE * MOVES_PER_UNIT && self.depth == depth {
            let mut solution = None;
            if !self.phase_one.is_finished() {
                if self.phase_one.advance(&first, SLICE).is_some() {
                    solution = self.finish(second, most, tables.metric);
                }
            } else if !self.pre_moves.is_finished() {
                self.begin_phase_one(first);
            } else {
                self.begin_view(first, limits);
            }
            self.work += self.phase_one.take_work() + 1;
            if solution.is_some() {
                return solution;
            }
        }
        None
    }

    fn begin_view(&mut self, first: PhaseOne, limits: Limits) {
        if let Some(view) = self.views.get(self.views_begun) {
            self.pre_moves.start(view.cube, self.pre_move_length, first.sequences().all());
            self.pre_moves.narrow_first_move(view.first_moves);
            self.views_begun += 1;
        } else if self.depth - self.pre_move_length > limits.shortest_after_pre_moves {
            (self.pre_move_length, self.views_begun) = (self.pre_move_length + 1, 0);
        } else {
            (self.depth, self.pre_move_length, self.views_begun) = (self.depth + 1, 0, 0);
        }
    }

    fn begin_phase_one(&mut self, first: PhaseOne) {
        let length = self.depth - self.pre_move_length;
        if let Some(cube) = self.pre_moves.advance(&PreMoves { first, length }, SLICE)
            && !ends_with_spare_half_turn(self.pre_moves.path())
            && let Some(root) = first.root(&cube, length)
        {
            self.start = cube;
            self.phase_one.start(root, length, first.sequences().all());
            if self.pre_move_length == 0 {
                self.phase_one.narrow_first_move(self.view().first_moves);
            }
        }
        self.work += 2 * self.pre_moves.take_work();
    }

    fn view(&self) -> &View {
        &self.views[self.views_begun - 1]
    }

    /// The shortest phase two after the current phase one, if there is one of at most `most`.
    #[inline(never)]
    fn finish(&mut self, second: PhaseTwo, mut most: u8, metric: Metric) -> Option<Vec<Turn>> {
        let (group, path, pre_moves) = (Group::get(), self.phase_one.path(), self.pre_moves.path());
        if ends_with_spare_half_turn(path) {
            return None;
        }
        let cube = group.after(&self.start, path);
        // Undoing the last pre-move twice reverses it, and phase one cannot tell the difference.
        let reversed =
            pre_moves.last().map(|&turn| group.twisting_moves[usize::from(turn) + 1].then(&cube));
        let mut solution = None;
        for (cube, reversal) in [(Some(cube), 0), (reversed, 2)] {
            self.work += 10;
            let Some((root, fewest)) = cube.and_then(|cube| second.root(&cube, most)) else {
                continue;
            };
            let allowed =
                second.moves().those(|turn| path.last().is_none_or(|last| last / 3 != turn / 3));
            // Every quarter turn changes the corners' parity, which the bound already has.
            let step = if metric == Metric::Qtm { 2 } else { 1 };
            let length = (fewest..=most).step_by(step).find(|&length| {
                self.phase_two.start(root, length, allowed);
                self.phase_two.advance(&second, u64::MAX).is_some()
            });
            self.work += self.phase_two.take_work();
            let Some(length) = length else { continue };
            let ending =
                self.phase_two.path().iter().map(|&turn| second.moves().numbers[usize::from(turn)]);
            let pre_moves = pre_moves
                .iter()
                .rev()
                .enumerate()
                .map(|(place, turn)| turn + if place == 0 { reversal } else { 0 });
            solution = Some(self.view().turns(path.iter().copied().chain(ending).chain(pre_moves)));
            let Some(shorter) = length.checked_sub(1) else { break };
            most = shorter;
        }
        solution
    }
}

/// Whether a sequence ends like `R2 L`, where the half turn could as well belong to phase two.
#[inline]
fn ends_with_spare_half_turn(moves: &[u8]) -> bool {
    matches!(*moves, [.., before, last] if is_half_turn(before) && before / 3 % 3 == last / 3 % 3)
}

pub(super) fn length(turns: &[Turn], metric: Metric) -> usize {
    metric.length(Puzzle::get(PuzzleKind::Cube3), turns)
}

/// The tree of pre-moves, which grows backwards in time from the scramble. The earliest is a
/// quarter turn of a side, or else it could be the end of phase two.
struct PreMoves<'a> {
    first: PhaseOne<'a>,
    /// What is left for phase one.
    length: u8,
}

impl Tree for PreMoves<'_> {
    type Node = Cubies;

    fn sequences(&self) -> &Sequences {
        self.first.sequences()
    }

    #[inline]
    fn child(&self, cube: &Cubies, turn: usize, left: u8) -> Option<Cubies> {
        (left > 0 || SIDES_CLOCKWISE >> turn & 1 == 1)
            .then(|| Group::get().twisting_moves[turn].then(cube))
    }

    #[inline]
    fn is_goal(&self, cube: &Cubies) -> bool {
        self.first.root(cube, self.length).is_some()
    }

    #[inline]
    fn cost(&self, turn: usize) -> u8 {
        self.first.cost(turn)
    }
}
