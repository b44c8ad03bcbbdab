//! Retraces a short scramble, which has left many neighbouring stickers joined.
//!
//! Undoing its last move joins neighbours and most other moves part them, so a beam search that
//! counts mismatches finds the way back. A 50x50x50 has 450 moves, too many for `search::Beam`.

use std::collections::HashSet;

use meter::Meter;
use search::hash::{FastHash, hash};

use super::cube::Cube;
use super::geometry::{Move, push_merged};

/// The width of the beam, times the stickers of a cube.
const STICKERS: usize = 90_000;
/// How many depths in a row may bring no fewer mismatches.
const PATIENCE: usize = 8;

struct Node {
    cube: Cube,
    moves: Vec<Move>,
    mismatches: usize,
}

/// Whether a cube has clearly fewer mismatches than a random one, in which 5 pairs of 6 differ.
fn is_lightly_scrambled(cube: &Cube) -> bool {
    let pairs = 12 * cube.size * (cube.size - 1);
    cube.all_mismatches(1) + 2 * pairs.isqrt() < pairs * 5 / 6
}

/// A solution, if the beam finds one. It has tried every solution of one move.
pub(super) async fn solve(cube: &Cube, meter: &Meter) -> Option<Vec<Move>> {
    if !is_lightly_scrambled(cube) {
        return None;
    }
    let (width, mut least) = (STICKERS / cube.colours.len(), cube.all_mismatches(1));
    let mut beam = vec![Node { cube: cube.clone(), moves: Vec::new(), mismatches: least }];
    let (mut seen, mut stalled) = (HashSet::<u64, FastHash>::default(), 0);
    // A scramble of more moves than this leaves no trace.
    for _ in 0..6 * cube.size {
        let mut children = Vec::new();
        for parent in &beam {
            children.extend(scored_moves(parent).map(|(score, turn)| (score, parent, turn)));
            meter.spend(cube.colours.len() as u64 / 2 + 200).await;
        }
        children.sort_by_cached_key(|&(mismatches, ..)| mismatches);
        let child = |(mismatches, parent, turn): (usize, &Node, Move)| {
            let mut node =
                Node { cube: parent.cube.clone(), moves: parent.moves.clone(), mismatches };
            node.cube.turn(turn);
            push_merged(&mut node.moves, turn);
            seen.insert(hash(&node.cube)).then_some(node)
        };
        beam = children.into_iter().filter_map(child).take(width).collect();
        match beam.first()?.mismatches {
            0 => return Some(beam.swap_remove(0).moves),
            fewer if fewer < least => (least, stalled) = (fewer, 0),
            _ if stalled == PATIENCE => break,
            _ => stalled += 1,
        }
    }
    None
}

/// Each move, and the mismatches after it. It changes only those across its own cut.
fn scored_moves(node: &Node) -> impl Iterator<Item = (usize, Move)> {
    let blocks = Move::all(node.cube.size / 2).filter(|turn| turn.quarters == 1);
    blocks.flat_map(|block| {
        let across = node.cube.mismatches(block.face.into(), block.depth.into());
        let elsewhere = node.mismatches - across[0];
        (1..4).map(move |it| (elsewhere + across[usize::from(it)], Move { quarters: it, ..block }))
    })
}
