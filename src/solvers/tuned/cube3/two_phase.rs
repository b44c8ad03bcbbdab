//! The search that joins the two phases.
//!
//! It lists every way into the subgroup, shortest first, and tries to finish each. Some of those
//! moves may be *pre-moves*, made before the scramble: if `A B` solves `P` followed by the
//! scramble, then `A B P` solves the scramble. They give several times as many ways of each length.

use meter::{Meter, SLICE};
use twisty::{Position, Turn};

use super::batched::{BatchedSearch, Entry, Path, PrunedTree};
use super::conjugates::{Conjugate, SelfSymmetries};
use super::group::MOVES;
use super::moves::{Moves, SIDES_CLOCKWISE, is_half_turn};
use super::phase::Phase;
use super::phase_one::{self, PhaseOne};
use super::phase_two::{self, PhaseTwo};
use super::pruning::StateSpace;
use super::{CubeGroup, CubieCube, TwoPhaseTables};
use search::BloomFilter;
use search::{MoveSet, subset};

/// About this many moves are tried in one unit of a [`Meter`].
const MOVES_PER_UNIT: u64 = 2;
/// Setting up phase two is as much work as trying this many moves.
const MOVES_PER_START: u64 = 12;
/// In a path, this stands between the pre-moves and phase one proper. Before them comes the
/// conjugate.
const SCRAMBLE: usize = MOVES;

/// A search for ever shorter solutions of one cube. Many can be kept, and advanced in turn.
pub(crate) struct TwoPhase {
    conjugates: Vec<Conjugate>,
    /// The length of phase one, pre-moves included.
    depth: u8,
    /// None until this depth has begun.
    pre_move_length: Option<u8>,
    searches: Searches,
    work: u64,
}

#[derive(Default)]
struct Searches {
    pre_moves: BatchedSearch<CubieCube>,
    phase_one: BatchedSearch<phase_one::Node>,
    phase_two: BatchedSearch<phase_two::Node>,
}

impl TwoPhase {
    /// For a legal 3x3x3 or Tartan with its centres at home.
    pub(crate) fn new(position: &Position) -> Self {
        Self::from_cubies(&CubeGroup::get().read(position))
    }

    pub(crate) fn from_cubies(cube: &CubieCube) -> Self {
        Self {
            conjugates: Conjugate::all(cube),
            depth: 0,
            pre_move_length: None,
            searches: Searches::default(),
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
        tables: &TwoPhaseTables,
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
        // A search that waits for its turn should hold no buffers.
        if self.pre_move_length.is_none() {
            self.searches = Searches::default();
        }
        None
    }

    /// Works for one slice at most, and never past the end of the current depth.
    #[inline(never)]
    fn advance(&mut self, tables: &TwoPhaseTables, longest: usize) -> Option<Vec<Turn>> {
        let depth = self.depth;
        let most = (longest - self.depth()).min(tables.tuning.longest_phase_two.into()) as u8;
        let mut solution = None;
        while solution.is_none() && self.work < SLICE * MOVES_PER_UNIT && self.depth == depth {
            let Searches { pre_moves, phase_one, phase_two } = &mut self.searches;
            self.work += pre_moves.take_work() + phase_one.take_work() + phase_two.take_work() + 1;
            if let Some(Entry { path, .. }) = phase_one.take_goal() {
                solution = self.finish(&tables.phase_two, path, most);
            } else if !phase_one.is_finished() {
                phase_one.advance(&tables.phase_one);
            } else if !pre_moves.is_finished() {
                self.advance_pre_moves(&tables.phase_one);
            } else {
                self.lengthen_pre_moves(tables);
            }
        }
        solution
    }

    fn lengthen_pre_moves(&mut self, tables: &TwoPhaseTables) {
        let length = self.pre_move_length.map_or(0, |length| length + 1);
        if length > self.depth.saturating_sub(tables.tuning.shortest_after_pre_moves) {
            (self.depth, self.pre_move_length) = (self.depth + 1, None);
            return;
        }
        self.pre_move_length = Some(length);
        let (steps, all) = (tables.steps(), tables.phase_one.moves().sequences.all());
        for (number, &Conjugate { cube, symmetries, .. }) in self.conjugates.iter().enumerate() {
            // A pre-move that commutes with the scramble might as well follow it.
            let is_new =
                |turn: usize| length == 0 || steps[turn].then(&cube) != cube.then(&steps[turn]);
            let (path, allowed) = (Path::default().then(number), subset(all, is_new));
            self.searches.pre_moves.add(Entry { node: cube, path, allowed, symmetries }, length);
        }
    }

    /// Hands phase one the next few starts.
    fn advance_pre_moves(&mut self, first: &Phase<PhaseOne>) {
        let length = self.depth - self.pre_move_length.unwrap_or(0);
        let Searches { pre_moves, phase_one, .. } = &mut self.searches;
        pre_moves.advance(&PreMoves { group: CubeGroup::get(), first, length });
        while let Some(Entry { node: cube, path, symmetries, .. }) = pre_moves.take_goal() {
            let (node, allowed) = (first.states.read(&cube), first.moves().sequences.all());
            if first.admits(&node, length) {
                phase_one
                    .add(Entry { node, path: path.then(SCRAMBLE), allowed, symmetries }, length);
            }
        }
    }

    /// The shortest solution through one phase one, if phase two needs at most `most`.
    #[inline(never)]
    fn finish(&mut self, second: &Phase<PhaseTwo>, path: Path, most: u8) -> Option<Vec<Turn>> {
        let mut numbers = [0; 32];
        let count = numbers
            .iter_mut()
            .rev()
            .zip(path.backwards())
            .map(|(slot, number)| *slot = number)
            .count();
        let (&conjugate, moves) = numbers[numbers.len() - count..].split_first()?;
        let mut parts = moves.split(|&number| usize::from(number) == SCRAMBLE);
        let (pre_moves, entry) = (parts.next()?, parts.next()?);
        if ends_with_spare_half_turn(pre_moves) || ends_with_spare_half_turn(entry) {
            return None;
        }
        let (group, conjugate) = (CubeGroup::get(), &self.conjugates[usize::from(conjugate)]);
        let before =
            |cube: CubieCube, &turn: &u8| group.twisting_moves[usize::from(turn)].then(&cube);
        let cube = group.after(&pre_moves.iter().fold(conjugate.cube, before), entry);
        let search = &mut self.searches.phase_two;
        let mut best = shortest_phase_two(search, second, &cube, entry, most).map(|rest| (rest, 0));
        // A half turn before the earliest pre-move reverses it, and phase one sees no difference.
        let most = best.as_ref().map_or(Some(most), |((length, _), _)| length.checked_sub(1));
        if let (Some(&earliest), Some(most)) = (pre_moves.last(), most) {
            let reversed =
                shortest_phase_two(search, second, &before(cube, &(earliest + 1)), entry, most);
            best = reversed.map(|rest| (rest, 2)).or(best);
        }
        self.work += 2 * MOVES_PER_START;

        let ((_, rest), reversal) = best?;
        let mut moves: Vec<u8> =
            rest.backwards().map(|turn| second.moves().numbers[usize::from(turn)]).collect();
        moves.extend(entry.iter().rev());
        moves.reverse();
        moves.extend(pre_moves.last().map(|earliest| earliest + reversal));
        moves.extend(pre_moves.iter().rev().skip(1));
        Some(conjugate.turns(&moves))
    }
}

/// The length and the moves of the shortest phase two after `entry`, if it is at most `most`.
#[inline(never)]
fn shortest_phase_two(
    search: &mut BatchedSearch<phase_two::Node>,
    second: &Phase<PhaseTwo>,
    cube: &CubieCube,
    entry: &[u8],
    most: u8,
) -> Option<(u8, Path)> {
    let node = Some(second.states.read(cube)).filter(|node| second.admits(node, most))?;
    let allowed = second.moves().those(|turn| entry.last().is_none_or(|last| last / 3 != turn / 3));
    let (least, step) = second.moves().lengths(cube);
    (second.lower_bound(&node)..=most).filter(|length| length % step == least).find_map(|length| {
        search.add(
            Entry { node, path: Path::default(), allowed, symmetries: SelfSymmetries::NONE },
            length,
        );
        let rest = search.find(second)?;
        search.clear();
        Some((length, rest))
    })
}

/// Whether a sequence ends like `R2 L`, where the half turn could as well belong to phase two.
#[inline]
fn ends_with_spare_half_turn(moves: &[u8]) -> bool {
    matches!(*moves, [.., before, last] if is_half_turn(before) && before / 3 % 3 == last / 3 % 3)
}

/// Pre-moves grow backwards in time from the scramble. The earliest is a quarter turn of a side,
/// or else it could be the end of phase two.
struct PreMoves<'a> {
    group: &'a CubeGroup,
    first: &'a Phase<PhaseOne>,
    /// What is left for phase one.
    length: u8,
}

impl PrunedTree for PreMoves<'_> {
    type Node = CubieCube;

    fn moves(&self) -> &Moves {
        self.first.moves()
    }

    #[inline]
    fn worth_trying(&self, _cube: &CubieCube, moves: MoveSet, left: u8) -> MoveSet {
        if left == 0 { moves & SIDES_CLOCKWISE } else { moves }
    }

    fn filter(&self, left: u8) -> Option<&BloomFilter> {
        self.first.filter(self.length).filter(|_| left == 0)
    }

    #[inline]
    fn key_after(&self, cube: &CubieCube, turn: usize, _left: u8) -> u64 {
        let states = &self.first.states;
        states.key(&states.read(&self.group.twisting_moves[turn].then(cube)))
    }

    #[inline]
    fn child(&self, cube: &CubieCube, turn: usize, _left: u8) -> Option<CubieCube> {
        Some(self.group.twisting_moves[turn].then(cube))
    }
}
