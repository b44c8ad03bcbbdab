//! What a position is as a permutation: its cycles and its order.

use num_integer::lcm;

use crate::{PieceKind, Position, Rotation};

/// Pieces that take one another's places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub kind: PieceKind,
    /// The piece at home in each slot goes to the next, and the last to the first.
    pub slots: Vec<usize>,
    /// Once round the cycle, a piece is home and turned clockwise by `twist / twist_count`.
    pub twist: u8,
    pub twist_count: u8,
}

/// How many times a sequence must be repeated to get back to the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Until plain colours look solved, held as at the start.
    pub by_colours: u64,
    /// Until every piece is home and untwisted, centres too.
    pub by_pieces: u64,
}

/// Every cycle that moves or twists something.
pub fn cycles(position: &Position) -> Vec<Cycle> {
    let puzzle = position.puzzle();
    let group = &puzzle.rotations;
    let mut seen = vec![false; puzzle.pieces.len()];
    let mut cycles = Vec::new();
    for (first, piece) in puzzle.pieces.iter().enumerate() {
        let (mut slots, mut slot, mut round_trip) = (Vec::new(), first, Rotation::IDENTITY);
        while !std::mem::replace(&mut seen[slot], true) {
            slots.push(slot);
            round_trip = group.then(round_trip, position.rotations()[slot]);
            slot = position.slot_of(slot);
        }
        if slots.len() > 1 || round_trip != Rotation::IDENTITY {
            let twists = puzzle.twists(first);
            let twist = twists.iter().position(|&twist| twist == round_trip).unwrap_or(0) as u8;
            cycles.push(Cycle { kind: piece.kind, slots, twist, twist_count: twists.len() as u8 });
        }
    }
    cycles
}

pub fn order(position: &Position) -> Order {
    let period = |cycle: &Cycle| {
        let laps = cycle.twist_count / num_integer::gcd(cycle.twist, cycle.twist_count);
        cycle.slots.len() as u64 * u64::from(laps)
    };
    let by_pieces = cycles(position).iter().map(period).fold(1, lcm);
    let solved = Position::solved(position.kind()).colours();
    // The powers that look solved are the multiples of the answer, so factors can be dropped one by
    // one.
    let mut by_colours = by_pieces;
    let longest_cycle = position.puzzle().orbits.iter().map(|orbit| orbit.slots.len()).max();
    for factor in 2..=longest_cycle.unwrap_or(0) as u64 {
        while by_colours % factor == 0
            && position.power((by_colours / factor) as i64).colours() == solved
        {
            by_colours /= factor;
        }
    }
    Order { by_colours, by_pieces }
}
