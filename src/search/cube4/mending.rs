//! Retraces a scramble that is too long for the exact search, but has left many bonds whole.
//!
//! Undoing the last move of such a scramble mends bonds and any other move cuts them, so a beam
//! that keeps the least damaged cubes finds its way back. Reduction would take forty moves.

use meter::Meter;

use super::bonds::{Bonds, Broken};
use super::cube::Cube;
use super::likeness::Likeness;
use super::moves;
use crate::parts::Beam;

/// Past this length a scramble leaves no trace in the bonds.
const LONGEST: u64 = 24;

/// The widest beam, which bounds the memory.
const WIDEST: u64 = 8_000;

const WORK_PER_CUBE: u64 = 150;

struct Attempt {
    cube: Cube,
    damage: Broken,
    turns: Vec<u8>,
}

/// Whether a cube is clearly less damaged than a random one, which has 130 give or take 4.
pub(super) fn is_hopeful(cube: &Cube, bonds: &Bonds) -> bool {
    bonds.damage(cube, false) + bonds.damage(cube, true) <= 120
}

/// A solution, if a beam of about `budget` work finds one.
pub(super) async fn mend(
    cube: Cube,
    likeness: &Likeness,
    bonds: &Bonds,
    budget: u64,
    meter: &Meter,
) -> Option<Vec<u8>> {
    let width = WIDEST.min(budget / (LONGEST * WORK_PER_CUBE)) as usize;
    let damage = [false, true].map(|is_wide| bonds.damage(&cube, is_wide));
    let mut attempts = vec![Attempt { cube, damage, turns: Vec::new() }];
    for _ in 0..LONGEST {
        let mut beam = Beam::new(width);
        for attempt in &attempts {
            offer_children(attempt, bonds, &mut beam);
            meter.spend(WORK_PER_CUBE).await;
        }
        attempts = beam.into_sorted().into_iter().map(|(.., attempt)| attempt).collect();
        let mut whole = attempts.iter().take_while(|attempt| attempt.damage == [0, 0]);
        if let Some(attempt) = whole.find(|attempt| likeness.is_solved(&attempt.cube)) {
            return Some(attempt.turns.clone());
        }
    }
    None
}

#[inline(never)]
fn offer_children(parent: &Attempt, bonds: &Bonds, beam: &mut Beam<Cube, Attempt>) {
    let follows = |&turn: &u8| {
        parent.turns.last().is_none_or(|&last| moves::may_follow(last.into(), turn.into()))
    };
    for turn in (0..moves::COUNT as u8).filter(follows) {
        let (cube, is_wide) = (parent.cube.after(&[turn]), moves::is_wide(turn.into()));
        let mut damage = parent.damage;
        damage[usize::from(is_wide)] = bonds.damage(&cube, is_wide);
        let attempt = || Attempt { cube, damage, turns: [&parent.turns[..], &[turn]].concat() };
        beam.offer(u32::from(damage[0] + damage[1]), cube, attempt);
    }
}
