//! A subgroup as labels.
//!
//! Giving each of its orbits a label describes some subgroups exactly, such as Kociemba's. Others,
//! such as the half turns', hold only some of the positions with those labels. Then the pieces of
//! one kind or more are told apart, and each arrangement of them in the subgroup is a target.

use std::collections::HashSet;

use errors::find::FindError;
use meter::Meter;
use rand::RngCore;
use twisty::PieceKind::{self, Centre, Corner, Edge, Tip};
use twisty::{Position, Puzzle, Turn};

use super::labels::{Labelling, Labels, MAX_CHOICES, number};
use super::reach::base_for;
use crate::group::permutation::{Permutation, orbits};
use crate::group::points::Points;
use crate::group::stabilizer_chain::StabilizerChain;

const TOLD_APART: [&[PieceKind]; 6] =
    [&[], &[Corner], &[Edge], &[Centre], &[Corner, Edge], &[Corner, Edge, Centre, Tip]];

pub struct Subgroup {
    points: Points,
    chain: StabilizerChain,
    pub(super) home: Labels,
    pub(super) targets: Vec<Labels>,
}

impl Subgroup {
    pub(super) async fn new(
        puzzle: &'static Puzzle,
        moves: &[Vec<Turn>],
        meter: &Meter,
    ) -> Result<Self, FindError> {
        let points = Points::of(puzzle);
        let effect = |turns: &[Turn]| points.permutation(&Position::from_turns(puzzle.kind, turns));
        let generators: Vec<_> = moves.iter().map(|turns| effect(turns)).collect();
        let mut all: Vec<_> = puzzle.generators().iter().map(|&turn| effect(&[turn])).collect();
        all.extend_from_slice(&generators);
        for kinds in TOLD_APART {
            let home = labels(&points, &generators, kinds);
            let Some(targets) = images(&home, &generators) else { continue };
            let (base, looks) = (base_for(&points, &home), &points.solved_colours);
            let chain =
                StabilizerChain::new(points.count(), base.iter().copied(), &generators, meter)
                    .await;
            let whole = StabilizerChain::new(points.count(), base.into_iter(), &all, meter).await;
            // Each target stands for as many positions in the subgroup as in the whole group.
            if chain.images(looks) * whole.images(&home) == whole.images(looks) * targets.len() {
                return Ok(Self { points, chain, home, targets });
            }
        }
        Err(FindError::IntricateSubgroup)
    }

    pub(super) fn labelling(&self) -> Labelling {
        Labelling { homes: vec![self.home.clone()], targets: self.targets.clone() }
    }

    /// Whether a position looks like a member. This rests on no labels.
    pub(super) fn contains(&self, position: &Position) -> bool {
        let looks = &self.points.solved_colours;
        self.chain.connects(&self.points.permutation(position).push(looks), looks)
    }

    /// A uniformly random member.
    pub(super) fn random(&self, generator: &mut impl RngCore) -> Position {
        self.points.position(&self.chain.random(self.points.count(), generator))
    }
}

/// A label for each orbit, with look-alike pieces joined, and for each piece of some kinds.
fn labels(points: &Points, generators: &[Permutation], told_apart: &[PieceKind]) -> Labels {
    let swap = |(point, &alike): (usize, &u8)| {
        let mut swap = Permutation::identity(points.count());
        swap.0.swap(point, alike.into());
        swap
    };
    let swaps = points.solved_colours.iter().enumerate().map(swap);
    let orbits =
        orbits(points.count(), &swaps.chain(generators.iter().cloned()).collect::<Vec<_>>());
    let mut known = Vec::new();
    let label = |point: usize| {
        let piece = points.solved_colours[points.siblings(point).start];
        let piece = told_apart.contains(&points.piece_kind(point)).then_some(piece);
        let twist = (told_apart.len() > 2).then_some(points.solved_colours[point]);
        number(&mut known, (orbits[point], piece, twist))
    };
    (0..points.count()).map(label).collect()
}

/// All that the generators make of some labels, unless that is too many.
fn images(home: &Labels, generators: &[Permutation]) -> Option<Vec<Labels>> {
    let (mut found, mut seen) = (vec![home.clone()], HashSet::from([home.clone()]));
    let mut next = 0;
    while let Some(labels) = found.get(next).cloned() {
        let images = generators.iter().map(|generator| generator.push(&labels));
        found.extend(images.filter(|image| seen.insert(image.clone())));
        next = Some(next + 1).filter(|_| found.len() <= MAX_CHOICES)?;
    }
    Some(found)
}
