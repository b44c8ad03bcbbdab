//! Phase four: the reduced cubes are solved as 3x3x3s.

use meter::Meter;
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn, sequence};

use super::cube::{Cube, GEOMETRY};
use super::moves;
use super::phase_three::Reduction;
use super::variant::Variant;
use crate::tuned::cube3::{Reduced, SharedSearch};
use crate::{Solution, Stage};

impl Reduced for Reduction {
    type Key = Cube;

    fn key(&self) -> Cube {
        self.reduced
    }

    fn length(&self, metric: Metric) -> usize {
        self.turns.iter().map(|&turn| usize::from(moves::cost(turn.into(), metric))).sum()
    }

    fn position(&self, kind: PuzzleKind) -> Position {
        self.reduced.reduced(kind)
    }
}

/// A solution shorter than `best`, with turns merged across the joins. The 3x3x3's turns are a
/// 4x4x4's too.
pub(super) async fn next(
    search: &mut SharedSearch<'_, Reduction>,
    variant: Variant,
    best: Option<usize>,
    meter: &Meter,
) -> Option<Solution> {
    let (reduction, finish) = search.next(best, meter).await?;
    let puzzle = Puzzle::get(PuzzleKind::Cube4);
    let reducing = reduction.turns.iter().map(|&turn| GEOMETRY.turns[usize::from(turn)]);
    let all: Vec<Turn> = reducing.chain(finish).collect();
    let turns = sequence::simplify(puzzle, &all);
    let [gathered, sorted] = reduction.milestones;
    let ends = [gathered, sorted, reduction.turns.len(), all.len()];
    let ends = ends.map(|end| sequence::simplify(puzzle, &all[..end]).len());
    let labels = variant.stage_labels().map(str::to_owned);
    let stages = Stage::ending_at(labels.into_iter().zip(ends), turns.len());
    Some(Solution { stages, ..Solution::new(puzzle, turns) })
}
