//! Whether some moves can carry labels to a target at all, and if not, why.

use std::collections::HashMap;
use std::rc::Rc;

use errors::find::FindError;
use meter::Meter;
use twisty::PieceKind::{Centre, Corner, Edge, Tip};

use super::cache::Cache;
use super::labels::Labels;
use super::moves::MoveList;
use crate::group::points::Points;

/// After so many elements the test leaves the question to the search. Trying every order
/// of a cube's corners takes fewer.
const TRIES: u64 = 200_000;

/// The quick test: each orbit of the moves must already hold the labels that it needs.
pub(super) fn check_orbits(
    moves: &MoveList,
    start: &Labels,
    target: &Labels,
) -> Result<(), FindError> {
    let mut spare = HashMap::<_, i32, crate::hash::FastHash>::default();
    moves.orbits.iter().zip(start).for_each(|held| *spare.entry(held).or_default() += 1);
    moves.orbits.iter().zip(target).for_each(|needed| *spare.entry(needed).or_default() -= 1);
    let is_short = |&at: &usize| {
        target[at] != 0 && start[at] != target[at] && spare[&(&moves.orbits[at], &target[at])] < 0
    };
    let Some(point) = (0..target.len()).filter(is_short).min_by_key(|&at| moves.moves_point(at))
    else {
        return Ok(());
    };
    let slot = moves.points.puzzle.slot_words(moves.points.slot(point));
    Err(if moves.moves_point(point) {
        FindError::OutOfOrbit(slot)
    } else {
        FindError::NeverMoved(slot)
    })
}

/// The membership test. Only a doubt or a failure is followed up, one kind of piece at a time.
pub(super) async fn check_group(
    moves: &Rc<MoveList>,
    start: &Labels,
    target: &Labels,
    cache: &Cache,
    meter: &Meter,
) -> Result<(), FindError> {
    let connects = async |start: &Labels, target: &Labels| {
        let chain = cache.chain(moves, base_for(&moves.points, target), meter).await;
        meter.spend(500).await;
        chain.connects_within(start, target, TRIES)
    };
    let whole = connects(start, target).await;
    for kind in [Corner, Edge, Centre, Tip].into_iter().filter(|_| whole != Some(true)) {
        let only = |labels: &Labels| {
            let label = |(point, &label): (usize, &u8)| {
                if moves.points.piece_kind(point) == kind { label } else { 0 }
            };
            labels.iter().enumerate().map(label).collect()
        };
        let [start, target]: [Labels; 2] = [start, target].map(only);
        if start != target && connects(&start, &target).await == Some(false) {
            return Err(FindError::Unarrangeable(kind.name()));
        }
    }
    if whole == Some(false) { Err(FindError::Incompatible) } else { Ok(()) }
}

/// A base that leaves backtracking the least to do: pieces that are like no other come first, then
/// the interchangeable ones a kind at a time, and last those that do not matter.
pub(super) fn base_for(points: &Points, labels: &Labels) -> Vec<usize> {
    let mut slots: Vec<_> = points.slots().collect();
    slots.sort_by_cached_key(|slot| {
        let label = *labels[slot.clone()].iter().max().unwrap_or(&0);
        let is_shared =
            (0..labels.len()).any(|other| labels[other] == label && !slot.contains(&other));
        (label == 0, is_shared, points.piece_kind(slot.start) as u8)
    });
    slots.into_iter().map(|slot| slot.start).collect()
}
