//! From a query to the starts of its search, each in the frame of a shared perimeter.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use errors::find::FindError;
use meter::Meter;
use twisty::Position;

use super::cache::Cache;
use super::goal::Goal;
use super::labels::{Labelling, Labels, MAX_CHOICES};
use super::moves::{Move, MoveList};
use super::perimeter::Perimeter;
use super::reach::{check_group, check_orbits};
use crate::group::permutation::Permutation;
use crate::hash::FastHash;

/// The most combinations of a labelling, an opening and an ending.
const MAX_STARTS: usize = 20 * MAX_CHOICES;

#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub position: &'a Position,
    pub goal: &'a Goal,
    /// From 1 to [`MAX_MOVES`](super::MAX_MOVES), all different.
    pub moves: &'a [Move],
    /// One of these comes free before the moves, and one of the endings after them.
    pub openings: &'a [Position],
    pub endings: &'a [Position],
    /// Whether moves may also be made on the inverse position.
    pub niss: bool,
    /// Spares the membership test, for a caller that knows the goal to be in reach.
    pub is_reachable: bool,
}

/// Indices into the query's openings and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub opening: usize,
    pub moves: Vec<usize>,
    pub on_inverse: Vec<usize>,
}

/// Labels at home, and the scramble that they undergo before the moves.
pub(super) struct Root {
    pub(super) perimeter: Rc<Perimeter>,
    pub(super) home: Labels,
    pub(super) scramble: Permutation,
    /// Whether this is the inverse problem, whose moves are on the inverse of the query's.
    pub(super) is_inverse: bool,
    /// Each opening that leads here, and the symmetry that does.
    pub(super) origins: Vec<(usize, usize)>,
}

/// The query in labels, for checking answers exactly.
pub(super) struct Problem {
    pub(super) moves: Rc<MoveList>,
    homes: Vec<Labels>,
    /// With every ending undone.
    targets: Vec<Labels>,
    target_set: HashSet<Labels, FastHash>,
    /// The position, after each opening.
    scrambles: Vec<Permutation>,
}

impl Problem {
    pub(super) fn new(query: &Query<'_>, moves: Rc<MoveList>) -> Result<Self, FindError> {
        let points = &moves.points;
        let Labelling { homes, targets: plain } = query.goal.labelling(points)?;
        let (mut targets, mut target_set) = (Vec::new(), HashSet::default());
        for ending in query.endings.iter().map(|ending| points.permutation(ending)) {
            let undone = plain.iter().map(|target| ending.pull(target));
            targets.extend(undone.filter(|target| target_set.insert(target.clone())));
        }
        if homes.len() * targets.len() * query.openings.len() > MAX_STARTS {
            return Err(FindError::LooseMask { limit: MAX_CHOICES });
        }
        let scramble = |opening| points.permutation(&query.position.then(opening));
        Ok(Self {
            scrambles: query.openings.iter().map(scramble).collect(),
            moves,
            homes,
            targets,
            target_set,
        })
    }

    /// The starts from which the goal is in reach, or else the reason for the likeliest that is not.
    pub(super) async fn roots(
        &self,
        query: &Query<'_>,
        cache: &Cache,
        meter: &Meter,
    ) -> Result<Vec<Root>, FindError> {
        let mut roots = Roots {
            moves: &self.moves,
            cache,
            niss: query.niss,
            all: Vec::new(),
            numbers: HashMap::default(),
        };
        let mut obstacle = None;
        for (opening, scramble) in self.scrambles.iter().enumerate() {
            let inverse = scramble.inverse();
            for (home, target) in
                self.homes.iter().flat_map(|home| self.targets.iter().map(move |it| (home, it)))
            {
                let sides = &[(home, scramble, target), (target, &inverse, home)]
                    [..=usize::from(query.niss)];
                let mut is_in_reach = false;
                for &(home, scramble, target) in sides {
                    let start = scramble.push(home);
                    let mut verdict = check_orbits(&self.moves, &start, target);
                    let rank = verdict.is_ok();
                    if verdict.is_ok() && !query.is_reachable && !is_in_reach {
                        let (symmetry, target, names) = roots.frame(target, &start);
                        let start = renamed(
                            &self.moves.symmetries[symmetry].permutation.push(&start),
                            &names,
                        );
                        verdict = check_group(&self.moves, &start, &target, cache, meter).await;
                    }
                    is_in_reach |= verdict.is_ok();
                    obstacle = obstacle
                        .take()
                        .filter(|&(best, _)| best >= rank)
                        .or(verdict.err().map(|it| (rank, it)));
                }
                for (side, &(home, scramble, target)) in
                    sides.iter().enumerate().filter(|_| is_in_reach)
                {
                    roots.add(home, scramble, target, side == 1, opening);
                }
                meter.spend(200).await;
            }
        }
        match obstacle {
            Some((_, error)) if roots.all.is_empty() => Err(error),
            _ => Ok(roots.all),
        }
    }

    /// Whether an answer meets the goal, and would not without its last moves.
    pub(super) fn accepts(&self, Answer { opening, moves, on_inverse }: &Answer) -> bool {
        let meets = |moves: &[usize], on_inverse: &[usize]| {
            let undone =
                on_inverse.iter().rev().map(|&turn| &self.moves.backward.permutations[turn]);
            let made = moves.iter().map(|&turn| &self.moves.forward.permutations[turn]);
            let all = undone.chain([&self.scrambles[*opening]]).chain(made);
            let effect = all
                .fold(Permutation::identity(self.moves.points.count()), |all, next| all.then(next));
            self.homes.iter().any(|home| self.target_set.contains(&effect.push(home)))
        };
        let shortened = |turns: &[usize]| {
            let could_be_last =
                (0..turns.len()).filter(|&at| self.moves.passes(turns[at], &turns[at + 1..]));
            let without = could_be_last.map(|at| [&turns[..at], &turns[at + 1..]].concat());
            without
                .chain((0..turns.len()).map(|length| turns[..length].to_vec()))
                .collect::<Vec<_>>()
        };
        meets(moves, on_inverse)
            && !shortened(moves).iter().any(|moves| meets(moves, on_inverse))
            && !shortened(on_inverse).iter().any(|on_inverse| meets(moves, on_inverse))
    }
}

struct Roots<'a> {
    moves: &'a Rc<MoveList>,
    cache: &'a Cache,
    niss: bool,
    all: Vec<Root>,
    numbers: HashMap<(Labels, Labels, Option<Permutation>, bool), usize, FastHash>,
}

impl Roots<'_> {
    /// The symmetry and the renumbering that make a target least, and then its start; and that
    /// target. Targets that differ only so share a perimeter, and such starts are searched once.
    fn frame(&self, target: &Labels, start: &Labels) -> (usize, Labels, [u8; 256]) {
        let framed = |(number, symmetry): (usize, &super::moves::Symmetry)| {
            let (target, mut names, mut count) = (symmetry.permutation.push(target), [0; 256], 0);
            for &label in target.iter().filter(|&&label| label != 0) {
                count += u8::from(names[usize::from(label)] == 0);
                names[usize::from(label)] =
                    Some(names[usize::from(label)]).filter(|&name| name != 0).unwrap_or(count);
            }
            (
                renamed(&target, &names),
                renamed(&symmetry.permutation.push(start), &names),
                number,
                names,
            )
        };
        let (target, _, symmetry, names) =
            self.moves.symmetries.iter().enumerate().map(framed).min().expect("the identity");
        (symmetry, target, names)
    }

    fn add(
        &mut self,
        home: &Labels,
        scramble: &Permutation,
        target: &Labels,
        is_inverse: bool,
        opening: usize,
    ) {
        let (symmetry, target, names) = self.frame(target, &scramble.push(home));
        let rotation = &self.moves.symmetries[symmetry].permutation;
        let (home, scramble) = (
            renamed(&rotation.push(home), &names),
            rotation.inverse().then(scramble).then(rotation),
        );
        let key =
            (target.clone(), scramble.push(&home), self.niss.then(|| scramble.clone()), is_inverse);
        let number = *self.numbers.entry(key).or_insert(self.all.len());
        if number == self.all.len() {
            let perimeter = self.cache.perimeter(self.moves, &target);
            self.all.push(Root { perimeter, home, scramble, is_inverse, origins: Vec::new() });
        }
        self.all[number].origins.push((opening, symmetry));
    }
}

fn renamed(labels: &Labels, names: &[u8; 256]) -> Labels {
    labels.iter().map(|&label| names[usize::from(label)]).collect()
}
