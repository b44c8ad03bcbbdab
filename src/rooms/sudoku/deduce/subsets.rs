//! Level 3: a few things that between them use up all their options leave none for the others.

use super::deduction::{Deduction, Reason, in_cells, of_numbers};
use crate::cells::bits;
use crate::solver::{Board, Fact};
use crate::{Cells, Geometry, PIECES};

const LARGEST: u32 = 4;

/// Takers that each need some of their options, from options that each serve some takers.
struct Matching<'a> {
    /// For each taker, a bit for each option; none if it is already satisfied.
    options: &'a [u64],
    need: &'a dyn Fn(usize) -> u32,
    supply: &'a dyn Fn(u64) -> u32,
}

impl Matching<'_> {
    /// The smallest set of takers that use up options which another could have taken, and those
    /// options.
    fn closed_set(&self) -> Option<(u64, u64)> {
        let small = |size| {
            let is_small = |options: u64| options != 0 && (self.supply)(options) <= size;
            let takers = self.options.iter().enumerate();
            takers.fold(0, |small, (taker, &options)| small | u64::from(is_small(options)) << taker)
        };
        // If the widest search finds nothing, neither will the narrower ones.
        let widest = self.extend(LARGEST, small(LARGEST), 0, 0, 0)?;
        (2..LARGEST).find_map(|size| self.extend(size, small(size), 0, 0, 0)).or(Some(widest))
    }

    fn extend(
        &self,
        size: u32,
        left: u64,
        chosen: u64,
        used: u64,
        need: u32,
    ) -> Option<(u64, u64)> {
        bits(left).find_map(|taker| {
            let (chosen, used) = (chosen | 1 << taker, used | self.options[taker]);
            let (need, supply) = (need + (self.need)(taker), (self.supply)(used));
            if supply > size {
                return None;
            }
            if need < supply {
                return self.extend(size, left >> taker >> 1 << taker << 1, chosen, used, need);
            }
            let mut others = self.options.iter().enumerate();
            let competes =
                |(other, options): (usize, &u64)| chosen >> other & 1 == 0 && options & used != 0;
            others.any(competes).then_some((chosen, used))
        })
    }
}

/// A matching in which every taker needs one option, and every option serves one taker.
fn one_to_one(options: &[u64]) -> Option<(u64, u64)> {
    Matching { options, need: &|_| 1, supply: &u64::count_ones }.closed_set()
}

fn open_cells(board: &Board, unit: usize) -> Vec<usize> {
    (Geometry::get().unit(unit) & board.grid.unsettled).iter().collect()
}

/// Some cells of a unit have only as many candidates between them.
pub(super) fn naked(board: &Board, unit: usize) -> Option<Deduction> {
    let open = open_cells(board, unit);
    let options: Vec<u64> = open.iter().map(|&cell| board.grid.candidates[cell].into()).collect();
    let (chosen, numbers) = one_to_one(&options)?;
    let cells: Cells = bits(chosen).map(|at| open[at]).collect();
    let others = open.iter().filter(|&&cell| !cells.contains(cell));
    let denied =
        others.flat_map(|&cell| of_numbers(cell, board.grid.candidates[cell] & numbers as u16));
    Deduction::denying(Reason::NakedSubset { unit, cells, numbers }, denied)
}

/// Some numbers have only as many places in a unit between them.
pub(super) fn hidden(board: &Board, unit: usize) -> Option<Deduction> {
    let open = open_cells(board, unit);
    let mut options = [0u64; 16];
    for (at, &cell) in open.iter().enumerate() {
        bits(board.grid.candidates[cell]).for_each(|number| options[number] |= 1 << at);
    }
    let (numbers, used) = one_to_one(&options)?;
    let among = |places: u64| bits(places).map(|at| open[at]).collect::<Cells>();
    let others = bits(!numbers as u16);
    let denied = others.flat_map(|number| in_cells(number, among(options[number] & used)));
    Deduction::denying(Reason::HiddenSubset { unit, cells: among(used), numbers }, denied)
}

/// Some pieces fit only as many slots, or some slots are fitted by only as many pieces.
pub(super) fn pieces(board: &Board) -> Option<Deduction> {
    let (mut slots_of, mut classes_of) = ([0u64; PIECES], [0u64; PIECES]);
    for class in bits(board.unplaced) {
        for (_, home) in board.open_homes(class) {
            slots_of[class] |= 1 << home.slot;
            classes_of[usize::from(home.slot)] |= 1 << class;
        }
    }
    let homes = |classes: u64, slots: u64| {
        bits(classes & board.unplaced).flat_map(move |class| {
            let among = board.open_homes(class).filter(move |(_, at)| slots >> at.slot & 1 == 1);
            among.map(move |(home, _)| Fact::Home { class, home })
        })
    };
    let wanted = |class: usize| u32::from(board.wanted[class]);
    let for_slots = Matching { options: &slots_of, need: &wanted, supply: &u64::count_ones };
    if let Some((classes, slots)) = for_slots.closed_set() {
        let reason = Reason::PiecesNeedSlots { classes, slots };
        return Deduction::denying(reason, homes(!classes, slots));
    }
    let supply = |classes: u64| bits(classes).map(wanted).sum();
    let (slots, classes) =
        Matching { options: &classes_of, need: &|_| 1, supply: &supply }.closed_set()?;
    Deduction::denying(Reason::SlotsNeedPieces { classes, slots }, homes(classes, !slots))
}
