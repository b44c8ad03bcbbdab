//! Hints from a player's own sheet, and explanations from an empty one.

use meter::Meter;

use super::chain;
use super::deduction::Deduction;
use super::words::{self, Wording};
use crate::cells::bits;
use crate::messages::{Hint, Step};
use crate::solver::{Board, Fact, Home, Node, Pieces};
use crate::{CELLS, Cells, Cube, Geometry, PIECES, Sheet, Solution, cell_name};

/// The player's first mistake, or else the easiest way on. `None` if the sheet is finished.
///
/// Pencil marks are the player's private notes: they are neither trusted nor judged.
pub async fn hint(cube: &Cube, solution: &Solution, sheet: &Sheet, meter: &Meter) -> Option<Hint> {
    if let Some(mistake) = mistake(cube, solution, sheet) {
        return Some(mistake);
    }
    let pieces = Pieces::of(cube);
    Explainer::new(cube, &pieces, sheet).advance(solution, meter).await
}

/// Every step from an empty sheet to the solution.
pub async fn explain(cube: &Cube, solution: &Solution, meter: &Meter) -> Vec<Step> {
    let pieces = Pieces::of(cube);
    let mut explainer = Explainer::new(cube, &pieces, &Sheet::new(cube));
    let mut steps = Vec::new();
    while let Some(hint) = explainer.advance(solution, meter).await {
        steps.extend(hint.steps);
        let settled = CELLS - explainer.board.grid.unsettled.len();
        meter.report("Writing the explanation", settled as u64, CELLS as u64);
    }
    steps
}

fn mistake(cube: &Cube, solution: &Solution, sheet: &Sheet) -> Option<Hint> {
    let geometry = Geometry::get();
    let (goal, givens) = (solution.givens().stickers, sheet.givens(cube).stickers);
    let is_misplaced = |cell: usize| sheet.piece_at(cell).is_some() && givens[cell] != goal[cell];
    let is_miswritten = |cell: usize| {
        givens[cell].is_blank() && ![0, solution.numbers[cell]].contains(&sheet.entries[cell])
    };
    let mut mended = sheet.clone();
    let (cell, what, text, cells, printed);
    if let Some(wrong) = (0..CELLS).find(|&cell| is_misplaced(cell)) {
        let piece = sheet.piece_at(wrong)?;
        mended.placed[piece] = None;
        let name = words::piece(cube, piece);
        (cell, what) = (wrong, "A piece");
        text = format!("{} does not belong at {}.", words::sentence(&name), cell_name(cell));
        (cells, printed) = (geometry.slot_set(geometry.slot(cell)), geometry.slot_set(piece));
    } else {
        (cell, what) = ((0..CELLS).find(|&cell| is_miswritten(cell))?, "A number");
        mended.entries[cell] = 0;
        text = format!("{} is not {}.", cell_name(cell), sheet.entries[cell]);
        (cells, printed) = (Cells::one(cell), Cells::NONE);
    }
    let step = Step { title: "Mistake".to_owned(), text, cells, printed, sheet: mended };
    Some(Hint {
        nudge: format!("{what} on {} is wrong.", words::unit(cell / 16)),
        steps: vec![step],
    })
}

/// A correct sheet, and what follows from it.
struct Explainer<'a> {
    cube: &'a Cube,
    board: Board<'a>,
    sheet: Sheet,
}

impl<'a> Explainer<'a> {
    fn new(cube: &'a Cube, pieces: &'a Pieces, sheet: &Sheet) -> Self {
        let mut board = Board::new(pieces);
        for (class, members) in pieces.classes.iter().map(|class| class.members).enumerate() {
            for piece in bits(members).filter(|&piece| sheet.placed[piece].is_some()) {
                let is_here = |home: &Home| match cube.is_blank(piece) {
                    true => sheet.slot_of(piece) == Some(home.slot.into()),
                    false => sheet.placed[piece] == Some(pieces.rotation(piece, home)),
                };
                if let Some(home) = pieces.homes(class).iter().position(is_here) {
                    board.assume(Fact::Home { class, home });
                }
            }
        }
        for (cell, &number) in sheet.numbers(cube).iter().enumerate().filter(|(_, at)| **at != 0) {
            board.assume(Fact::Number { cell, number: usize::from(number) - 1 });
        }
        bits(board.unplaced).for_each(|class| board.prune(class));
        Self { cube, board, sheet: sheet.clone() }
    }

    async fn advance(&mut self, solution: &Solution, meter: &Meter) -> Option<Hint> {
        if self.sheet.completed(self.cube).is_some() {
            return None;
        }
        let mut hint = None;
        for deduction in chain::next(&self.board, solution, meter).await {
            let loose = (0..PIECES).filter(|&piece| self.sheet.placed[piece].is_none());
            let loose = loose.fold(0, |loose, piece| loose | 1 << piece);
            let Wording { nudge, title, text, cells, printed } =
                words::describe(self.cube, &self.board, loose, &deduction);
            self.take(&deduction, loose);
            let step = Step { title, text, cells, printed, sheet: self.sheet.clone() };
            hint.get_or_insert(Hint { nudge, steps: Vec::new() }).steps.push(step);
        }
        hint
    }

    fn take(&mut self, deduction: &Deduction, loose: u64) {
        let pieces = self.board.pieces;
        match deduction.settled {
            Some(Fact::Number { cell, number }) => self.sheet.write(cell, number as u8 + 1),
            Some(Fact::Home { class, home }) => {
                let piece = (pieces.classes[class].members & loose).trailing_zeros() as usize;
                self.sheet.place(piece, pieces.rotation(piece, &pieces.homes(class)[home]));
            }
            None => {}
        }
        for &fact in &deduction.denied {
            if let Fact::Number { cell, number } = fact {
                self.sheet.marks[cell] &= !(1 << number);
            }
        }
        deduction.apply(&mut self.board);
    }
}
