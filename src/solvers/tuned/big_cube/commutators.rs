//! Solves any cube at once and with no search, three pieces at a time, as a blindfold solver does.
//!
//! Two parallel layers share no piece. Turn the top face between them and they share just one, so
//! their commutator is a 3-cycle. Every 3-cycle of an orbit is a conjugate of one such commutator.

use std::array::from_fn;
use std::collections::{HashMap, VecDeque};

use meter::Meter;
use search::hash::FastHash;
use search::rank;

use super::cube::Cube;
use super::geometry::{Move, Orbit, RL, SLOTS, Slot, UD, inverted, push_merged};

/// The sticker in the first slot goes to the second, that one to the third, and that to the first.
type Cycle = [u8; 3];

/// The last thing that makes a 3-cycle.
#[derive(Clone, Copy)]
enum Origin {
    Commutator {
        rotation: Slot,
        is_inverse: bool,
    },
    /// One of [`setups`], after which a shorter 3-cycle is made.
    Setup {
        turn: usize,
        cycle: Cycle,
    },
}

type Origins = HashMap<Cycle, Origin, FastHash>;

/// Every cycle starts from this slot.
const BUFFER: Slot = Slot(0);
const CYCLES: usize = SLOTS * (SLOTS - 1) * (SLOTS - 2);
const TOP: Move = Move { face: UD as u8, depth: 1, quarters: 1 };

/// The moves, and how many there are once the corners, the edges and the centres are solved.
pub(super) async fn solve(cube: &Cube, meter: &Meter) -> (Vec<Move>, [usize; 3]) {
    let (mut cube, mut writer) = (cube.clone(), Writer::new(cube.size));
    // A 3-cycle is even, so each odd orbit gets one quarter turn first.
    let is_odd = |&ring: &usize| rank::is_odd(&cube.homes(cube.orbit(0, ring)));
    let mut parity_turns = Vec::from_iter(cube.rings().filter(is_odd).flat_map(slice));
    parity_turns.extend(cube.has_odd_corners().then_some(TOP));
    parity_turns.iter().for_each(|&turn| cube.turn(turn));
    writer.write(&parity_turns);

    let size = cube.size;
    let edges = (1..size.div_ceil(2)).map(|column| (0, column));
    let centres = cube.rings().flat_map(|row| (row..size - 1 - row).map(move |it| (row, it)));
    let (mut tables, mut ends) = (HashMap::new(), [0; 3]);
    for (end, places) in ends.iter_mut().zip([vec![(0, 0)], edges.collect(), centres.collect()]) {
        for orbit in places.into_iter().map(|(row, column)| cube.orbit(row, column)) {
            let (commutator, setups) = (commutator(orbit), setups(orbit));
            let kind =
                (orbit.row == 0, orbit.row == orbit.column, size.cmp(&(2 * orbit.column + 1)));
            let origins = tables.entry(kind).or_insert_with(|| origins(orbit, &commutator));
            for cycle in cycles(&cube, orbit) {
                writer.write(&conjugate(cycle, origins, &commutator, &setups));
            }
            meter.spend(5_000).await;
        }
        *end = writer.moves.len();
    }
    (writer.moves, ends)
}

/// A quarter turn of one layer, counted from the right.
fn slice(layer: usize) -> Vec<Move> {
    let block = |depth: usize, quarters| Move { face: RL as u8, depth: depth as u8, quarters };
    [block(layer + 1, 1), block(layer, 3)].into_iter().filter(|turn| turn.depth > 0).collect()
}

/// Where some moves take the sticker in each slot.
fn targets(orbit: Orbit, moves: &[Move]) -> [u8; SLOTS] {
    moves.iter().fold(from_fn(|slot| slot as u8), |slots, &turn| {
        let targets = orbit.targets(turn);
        slots.map(|slot| targets[usize::from(slot)])
    })
}

/// Moves that cycle three pieces of an orbit, and change nothing else.
fn commutator(orbit: Orbit) -> Vec<Move> {
    let commutator = |second: usize| {
        let (a, b) = (slice(orbit.column), [&[TOP], &*slice(second), &[TOP.inverse()]].concat());
        [&*a, &b, &inverted(&a), &inverted(&b)].concat()
    };
    // The first layer holds the orbit's column. The second must be another, that holds its row.
    let second = if orbit.row == orbit.column { orbit.size - 1 - orbit.row } else { orbit.row };
    let is_of_orbit = |moves: &Vec<Move>| targets(orbit, moves) != targets(orbit, &[]);
    let candidates = [second, orbit.size - 1 - second].into_iter().map(commutator);
    candidates.into_iter().find(is_of_orbit).expect("a layer that crosses the first in this orbit")
}

/// The outer blocks that move an orbit in different ways.
fn setups(orbit: Orbit) -> Vec<Move> {
    let column = orbit.column.min(orbit.size - 1 - orbit.column);
    let depths = [0, orbit.row, column].map(|layer| (layer + 1).min(orbit.size / 2) as u8);
    Move::all(3).map(|turn| Move { depth: depths[usize::from(turn.depth - 1)], ..turn }).collect()
}

/// How to make each 3-cycle with the fewest setup moves.
fn origins(orbit: Orbit, commutator: &[Move]) -> Origins {
    let mut queue = VecDeque::new();
    for (rotation, is_inverse) in Slot::all().flat_map(|it| [(it, false), (it, true)]) {
        let next = targets(orbit, &variant(commutator, rotation, is_inverse));
        let after = |slot: u8| next[usize::from(slot)];
        let moved = (0..SLOTS as u8).filter(|&slot| after(slot) != slot);
        let origin = Origin::Commutator { rotation, is_inverse };
        queue.extend(moved.map(|slot| ([slot, after(slot), after(after(slot))], origin)));
    }
    let undoings = Vec::from_iter(setups(orbit).iter().map(|turn| orbit.targets(turn.inverse())));
    let mut origins = Origins::from_iter(queue.iter().copied());
    while let Some((cycle, _)) = queue.pop_front().filter(|_| origins.len() < CYCLES) {
        for (turn, undoing) in undoings.iter().enumerate() {
            origins.entry(cycle.map(|slot| undoing[usize::from(slot)])).or_insert_with_key(
                |&new| {
                    let origin = Origin::Setup { turn, cycle };
                    queue.push_back((new, origin));
                    origin
                },
            );
        }
    }
    origins
}

fn variant(commutator: &[Move], rotation: Slot, is_inverse: bool) -> Vec<Move> {
    let rotated = Vec::from_iter(commutator.iter().map(|turn| turn.rotated(rotation)));
    if is_inverse { inverted(&rotated) } else { rotated }
}

fn conjugate(cycle: Cycle, origins: &Origins, commutator: &[Move], setups: &[Move]) -> Vec<Move> {
    match origins[&cycle] {
        Origin::Commutator { rotation, is_inverse } => variant(commutator, rotation, is_inverse),
        Origin::Setup { turn, cycle } => {
            let inner = conjugate(cycle, origins, commutator, setups);
            [&[setups[turn]], &*inner, &[setups[turn].inverse()]].concat()
        }
    }
}

/// The slots of the stickers on one piece, from this one on.
fn piece(orbit: Orbit, slot: Slot) -> Vec<Slot> {
    match (orbit.row, orbit.column) {
        (0, 0) => {
            vec![slot, Slot::new(slot.top(), slot.left()), Slot::new(slot.left(), slot.face())]
        }
        (0, column) if 2 * column + 1 == orbit.size => vec![slot, slot.flipped()],
        _ => vec![slot],
    }
}

/// The 3-cycles that solve an orbit. Each is two swaps with the buffer.
fn cycles(cube: &Cube, orbit: Orbit) -> Vec<Cycle> {
    let is_centre = orbit.row > 0;
    let mut labels = if is_centre { cube.colours_of(orbit) } else { cube.homes(orbit) };
    let wanted = |slot: Slot| if is_centre { slot.face() as u8 } else { slot.0 as u8 };
    let is_apart = |a: Slot, b: Slot| !piece(orbit, a).contains(&b);
    let others = Vec::from_iter(Slot::all().filter(|&slot| is_apart(BUFFER, slot)));
    let mut swaps = Vec::new();
    loop {
        let mut unsolved = others.iter().filter(|&&slot| labels[slot.0] != wanted(slot));
        let home = unsolved.clone().find(|&&slot| wanted(slot) == labels[BUFFER.0]);
        let Some(&target) = home.or(unsolved.next()) else { break };
        for (a, b) in piece(orbit, BUFFER).into_iter().zip(piece(orbit, target)) {
            labels.swap(a.0, b.0);
        }
        swaps.push(target);
    }
    // Only centres can need an odd number, and a swap of two that look alike evens it.
    swaps.extend((swaps.len() % 2 == 1).then_some(others[0]));
    let cycle = |a: Slot, b: Slot| [BUFFER, a, b].map(|slot| slot.0 as u8);
    let cycles = |pair: &[Slot]| match others.iter().find(|&&it| is_apart(pair[0], it)) {
        // Two swaps with one piece twist it, which takes a third piece and two cycles.
        Some(&spare) if !is_apart(pair[0], pair[1]) => {
            vec![cycle(pair[0], spare), cycle(spare, pair[1])]
        }
        _ => vec![cycle(pair[0], pair[1])],
    };
    swaps.chunks(2).flat_map(cycles).collect()
}

/// Writes turns of any depth as turns of at most half the cube.
struct Writer {
    size: u8,
    moves: Vec<Move>,
    /// A deep turn is the opposite block's and a rotation. The rotations so far are left out, and
    /// this undoes them.
    hold: Slot,
}

impl Writer {
    fn new(size: usize) -> Self {
        Self { size: size as u8, moves: Vec::new(), hold: Slot::IDENTITY }
    }

    fn write(&mut self, moves: &[Move]) {
        for turn in moves {
            let mut turn = turn.rotated(self.hold);
            if 2 * turn.depth > self.size {
                (turn.quarters..4).for_each(|_| self.hold = self.hold.turned(turn.face.into()));
                turn = Move { face: (turn.face + 3) % 6, depth: self.size - turn.depth, ..turn };
            }
            if turn.depth > 0 {
                push_merged(&mut self.moves, turn);
            }
        }
    }
}
