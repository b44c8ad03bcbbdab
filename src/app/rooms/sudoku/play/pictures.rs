//! How a game looks, and the line that says how it stands.

use sudoku::pictures::{Frame, Ink, Looks, Wash};
use sudoku::state::Game;
use sudoku::{CELLS, Cells, Cube, Geometry, PIECES, Sheet};

use super::super::{grid, steps};
use super::desk::Desk;

/// How many of a cube's numbers are not upright.
pub(super) fn askew(cube: &Cube) -> usize {
    cube.stickers.iter().filter(|sticker| sticker.spin() != 0).count()
}

/// Where a sheet has put some printed cells.
fn moved(sheet: &Sheet, cells: Cells) -> Cells {
    let geometry = Geometry::get();
    let image = |cell| Some(geometry.carry(sheet.placed[geometry.slot(cell)]?, cell).0);
    cells.iter().filter_map(image).collect()
}

/// The printed puzzle, and the answer or the turned cube.
pub(super) fn looks(desk: &Desk, game: &Game) -> (Looks, Looks) {
    let (geometry, cube, sheet) = (Geometry::get(), &game.puzzle.cube, desk.sheet(game));
    let (hand, preferences) = (desk.hand.get(), desk.preferences.get());
    let mut printed = Looks::of(cube);
    if let Some((solved, route)) = &hand.route
        && solved == cube
        && preferences.underlines
        && !game.puzzle.hides_help
    {
        printed.underline(route);
    }
    let mut answer = printed.on_sheet(&sheet);
    let on_paper: Cells =
        (0..CELLS).filter(|&at| game.sheet.placed[geometry.slot(at)].is_some()).collect();
    printed.each(on_paper, |look| (look.ink, look.wash) = (Ink::Faded, Wash::Empty));
    if desk.is_turning(game) {
        let agrees = |&cell: &usize| {
            game.sheet.placed[geometry.slot(cell)] == sheet.placed[geometry.slot(cell)]
        };
        answer.each(moved(&sheet, on_paper.iter().filter(agrees).collect()), |look| {
            look.wash = Wash::Shaded
        });
    }
    if !preferences.hides_conflicts && askew(&sheet.givens(cube)) == 0 {
        answer.each(geometry.conflicts(&sheet.numbers(cube)), |look| look.is_wrong = true);
    }
    if let Some(step) = hand.advice.as_ref().and_then(|advice| advice.lit_step(game)) {
        steps::light(&mut printed, &step.printed);
        steps::light(&mut answer, &step.cells);
        answer.each(moved(&sheet, grid::cells(&step.printed)), |look| look.wash = Wash::Lit);
    } else if let Some(cell) = hand.selected.filter(|_| hand.held.is_none()) {
        answer.each(geometry.peers(cell), |look| look.wash = Wash::Peer);
    }
    let is_source = |&printed: &usize| moved(&sheet, Cells::one(printed)).first() == hand.selected;
    let source = hand.held.or(hand.selected.and_then(|_| (0..CELLS).find(is_source)));
    if let Some(cell) = source.filter(|_| cube.scrambled) {
        let piece = geometry.slot(cell);
        if preferences.shows_homes {
            let homes = game.sheet.open_homes(cube, piece).into_iter();
            let homes = homes.map(|home| geometry.carry(home, cell).0).collect();
            answer.each(homes, |look| look.frame = Frame::Home);
        }
        let whole = geometry.slot_set(piece);
        printed.each(whole, |look| look.frame = Frame::Partner);
        answer.each(moved(&sheet, whole), |look| look.frame = Frame::Partner);
    }
    hand.held.into_iter().for_each(|cell| printed.0[cell].frame = Frame::Selected);
    hand.selected.into_iter().for_each(|cell| answer.0[cell].frame = Frame::Selected);
    (printed, answer)
}

/// What to do next, or why the last action did nothing.
pub(super) fn status(desk: &Desk, game: &Game) -> String {
    let (hand, cube, sheet) = (desk.hand.get(), &game.puzzle.cube, desk.sheet(game));
    let geometry = Geometry::get();
    let loose = (0..PIECES).filter(|&at| sheet.placed[at].is_none() && !cube.is_blank(at)).count();
    let (numbers, askew) = (sheet.numbers(cube), askew(&sheet.givens(cube)));
    let empty = numbers.iter().filter(|&&number| number == 0).count();
    if !hand.remark.is_empty() {
        hand.remark.clone()
    } else if let Some(cell) = hand.held {
        let piece = geometry.slot(cell);
        let mut words =
            format!("Choose a place in your answer for this {}.", geometry.kind(piece).name());
        if desk.preferences.get().shows_homes {
            let homes = sheet.open_homes(cube, piece).into_iter();
            let names: Vec<_> =
                homes.map(|at| sudoku::cell_name(geometry.carry(at, cell).0)).collect();
            words += &format!(
                " Homes: {}.",
                if names.is_empty() { "none".to_owned() } else { names.join(", ") }
            );
        }
        words
    } else if loose > 0 {
        format!(
            "Choose a piece in the puzzle, then its place in your answer. Pieces left: {loose}."
        )
    } else if askew > 0 {
        format!("Turn the cube until every number is upright. Not yet upright: {askew}.")
    } else if empty > 0 {
        format!("Every number is upright. Choose a cell, then its number. Blanks left: {empty}.")
    } else if geometry.conflicts(&numbers).is_empty() {
        "The numbers all fit, but no turns could put the pieces like this.".to_owned()
    } else {
        "Every cell is filled, but a number comes twice in a face or a band.".to_owned()
    }
}
