//! Which search runs when.

use std::ops::ControlFlow;

use meter::Meter;
use twisty::{Metric, Position, PuzzleKind, Turn};

use super::batched::PrunedTree;
use super::exhaustive::Exhaustive;
use super::{CubeGroup, TwoPhase, TwoPhaseTables};
use crate::Solution;
use crate::solver::Found;

/// A cube this near to solved is always solved optimally.
const ALWAYS_OPTIMAL: usize = 10;
/// A solution this short earns an attempt to prove it optimal.
const WORTH_PROVING: usize = 15;
/// Every 3x3x3 can be solved in this many face turns (Rokicki, Kociemba, Davidson and Dethridge).
const GODS_NUMBER: usize = 20;
/// More than any first answer needs.
const ANY_LENGTH: usize = 60;
/// The work of one search before another has its turn: about 50 ms.
const TIME_SLICE: u64 = 2_000_000;

/// The length that no answer is above, where there is one.
pub(super) fn guarantee(kind: PuzzleKind, metric: Metric) -> Option<usize> {
    (metric == Metric::Htm && !kind.is_supercube()).then_some(GODS_NUMBER)
}

/// Reports ever shorter solutions of a legal 3x3x3 or Tartan with its centres at home, until
/// `found` has had enough or one is proved optimal.
pub(super) async fn solve(
    tables: &TwoPhaseTables,
    position: &Position,
    meter: &Meter,
    found: Found<'_>,
) {
    let _ = shorten(tables, position, meter, found).await;
}

async fn shorten(
    tables: &TwoPhaseTables,
    position: &Position,
    meter: &Meter,
    found: Found<'_>,
) -> ControlFlow<()> {
    let cube = CubeGroup::get().read(position);
    let mut report = |turns: &[Turn], optimal| {
        found(Solution { optimal, ..Solution::new(position.puzzle(), turns.to_vec()) })
    };
    meter.report("Searching", 0, 0);
    let mut exhaustive = Exhaustive::new(cube, tables);
    if let Some(turns) = exhaustive.shortest(tables, ALWAYS_OPTIMAL, meter).await {
        return report(&turns, true);
    }

    let guarantee = guarantee(tables.kind, tables.metric);
    let aim = guarantee.unwrap_or(ANY_LENGTH);
    let mut two_phase = TwoPhase::from_cubies(&cube);
    // Aiming straight at the guarantee meets it soonest, but a hard cube must not wait for that.
    let patience = if guarantee.is_some() { TIME_SLICE } else { u64::MAX };
    let mut first = meter.within(patience, two_phase.next(tables, aim, aim, meter)).await.flatten();
    if first.is_none() {
        first = TwoPhase::from_cubies(&cube).next(tables, ANY_LENGTH, ANY_LENGTH, meter).await;
    }
    let Some(mut best) = first else { return ControlFlow::Break(()) };

    loop {
        let best_length = tables.length(&best);
        if best_length <= exhaustive.lower_bound() {
            return report(&best, true);
        }
        report(&best, false)?;
        let longest = aim.min(best_length - usize::from(tables.phase_one.moves().lengths(&cube).1));
        best = loop {
            let search = two_phase.next(tables, longest, longest, meter);
            if let Some(Some(turns)) = meter.within(TIME_SLICE, search).await {
                break turns;
            }
            if best_length <= WORTH_PROVING || two_phase.depth() > longest {
                let proof = exhaustive.shortest(tables, best_length - 1, meter);
                if let Some(shorter) = meter.within(TIME_SLICE, proof).await {
                    return report(&shorter.unwrap_or(best), true);
                }
            }
        };
    }
}
