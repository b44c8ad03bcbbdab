//! The rules of levels 1 and 2, which each look at one thing.

use super::deduction::{Deduction, Reason, in_cells, of_numbers};
use crate::cells::bits;
use crate::solver::{Board, Fact};
use crate::{Cells, Geometry, UNITS};

/// A class has only as many homes as it has pieces.
pub(super) fn lone_home(board: &Board, class: usize) -> Option<Deduction> {
    let home = bits(board.open[class]).next()?;
    (board.open[class].count_ones() == board.wanted[class].into())
        .then(|| Deduction::settling(Reason::LoneHome { class }, Fact::Home { class, home }))
}

/// A cell has one candidate.
pub(super) fn naked_single(board: &Board, cell: usize) -> Option<Deduction> {
    let candidates = board.grid.candidates[cell];
    let fact = of_numbers(cell, candidates).next()?;
    (board.grid.unsettled.contains(cell) && candidates.is_power_of_two())
        .then(|| Deduction::settling(Reason::NakedSingle, fact))
}

/// A number has one place in a unit.
pub(super) fn hidden_single(board: &Board, unit: usize) -> Option<Deduction> {
    let cells = Geometry::get().unit(unit) & board.grid.unsettled;
    let (mut once, mut twice) = (0, 0);
    for cell in cells.iter() {
        twice |= once & board.grid.candidates[cell];
        once |= board.grid.candidates[cell];
    }
    let number = bits(once & !twice).next()?;
    let cell = cells.iter().find(|&cell| board.grid.allows(cell, number))?;
    Some(Deduction::settling(Reason::HiddenSingle { unit }, Fact::Number { cell, number }))
}

/// One piece fits a slot, in one way.
pub(super) fn lone_piece(board: &Board, slot: usize) -> Option<Deduction> {
    let mut fitting = board.homes_in(slot);
    let (class, home, _) = fitting.next()?;
    let fact = Fact::Home { class, home };
    fitting.next().is_none().then(|| Deduction::settling(Reason::LonePiece, fact))
}

/// A number in some cell would leave a class too few homes.
pub(super) fn claim(board: &Board, class: usize) -> Option<Deduction> {
    let wanted = usize::from(board.wanted[class]);
    let shown = board.open_homes(class).fold(0, |all, (_, home)| all | home.numbers());
    bits(shown).find_map(|number| {
        // The cells in which the number would spare at least 0, 1, ... of the homes.
        let mut sparing = [Cells::NONE; 25];
        sparing[0] = board.grid.unsettled;
        for (_, home) in board.open_homes(class) {
            let spoiling = home.shown().fold(Cells::NONE, |cells, (cell, shown)| {
                cells | if shown == number { Geometry::get().peers(cell) } else { Cells::one(cell) }
            });
            for count in (0..wanted).rev() {
                sparing[count + 1] |= sparing[count] - spoiling;
            }
        }
        let cells = (sparing[0] - sparing[wanted]).iter();
        let struck = cells.filter(|&cell| board.grid.allows(cell, number)).collect();
        Deduction::denying(Reason::Claim { class, number }, in_cells(number, struck))
    })
}

/// All of a number's places in one unit lie in another as well.
pub(super) fn locked(board: &Board, number: usize) -> Option<Deduction> {
    let geometry = Geometry::get();
    let places = board.grid.places(number) & board.grid.unsettled;
    (0..UNITS).find_map(|unit| {
        let inside = places & geometry.unit(unit);
        if !(1..=4).contains(&inside.len()) {
            return None;
        }
        let rest = |other| (places & geometry.unit(other)) - inside;
        let holds = |other| (inside - geometry.unit(other)).is_empty();
        let other = (0..UNITS).find(|&other| holds(other) && !rest(other).is_empty())?;
        Deduction::denying(Reason::Locked { number, unit, other }, in_cells(number, rest(other)))
    })
}

/// A cell can hold only what some piece that fits its slot would allow.
pub(super) fn offered(board: &Board, slot: usize) -> Option<Deduction> {
    let mut offered = [0u16; 3];
    let mut fitting = None;
    for (_, _, home) in board.homes_in(slot) {
        offered.iter_mut().zip(home.allowed()).for_each(|(offer, (_, allowed))| *offer |= allowed);
        fitting = Some(home);
    }
    let cells = fitting.map(|_| Geometry::get().slot_cells(slot))?;
    let unoffered =
        |(&cell, offer): (&usize, u16)| of_numbers(cell, board.grid.candidates[cell] & !offer);
    Deduction::denying(Reason::Offered { slot }, cells.iter().zip(offered).flat_map(unoffered))
}
