//! How a game is drawn, and the line that says how it stands.

use sudoku::pictures::{Background, Ink, NetDrawing, Outline};
use sudoku::state::Game;
use sudoku::{CELLS, Cells, Geometry};

use super::controller::Controller;
use super::guide;
use crate::wording::sudoku as say;

/// The printed puzzle, and the answer or the turned cube.
pub(super) fn nets(room: &Controller, game: &Game) -> (NetDrawing, NetDrawing) {
    let (geometry, cube, sheet) = (Geometry::get(), &game.puzzle.cube, game.shown_sheet());
    let (transient, preferences) = (room.transient.get(), room.preferences.value);
    let mut printed = NetDrawing::of(cube);
    if let Some((solved, route)) = &transient.route
        && solved == cube
        && preferences.underlines
        && !game.puzzle.hides_help
    {
        printed.underline(route);
    }
    let mut answer = printed.on_sheet(&sheet);
    let on_paper: Cells =
        (0..CELLS).filter(|&at| game.sheet.placed[geometry.slot(at)].is_some()).collect();
    printed.each(on_paper, |drawn| (drawn.ink, drawn.background) = (Ink::Faded, Background::Empty));
    if game.is_turning {
        let agrees = |&cell: &usize| {
            game.sheet.placed[geometry.slot(cell)] == sheet.placed[geometry.slot(cell)]
        };
        answer.each(sheet.images(on_paper.iter().filter(agrees).collect()), |drawn| {
            drawn.background = Background::Shaded
        });
    }
    if !preferences.hides_conflicts && sheet.givens(cube).askew() == 0 {
        answer.each(geometry.conflicts(&sheet.numbers(cube)), |drawn| drawn.is_wrong = true);
    }
    let advice = guide::current(room, game);
    if let Some(step) =
        transient.hint_for(game).and_then(|open| open.hint.steps.get(open.shown.unwrap_or(0)))
    {
        printed.light(step.printed);
        answer.light(step.cells | sheet.images(step.printed));
    } else if let Some(advice) = &advice {
        answer.light(advice.lit);
    } else if let Some(cell) =
        transient.selected.filter(|_| transient.held.is_none() && !room.is_close_up())
    {
        answer.each(geometry.peers(cell), |drawn| drawn.background = Background::Peer);
    }
    let is_source =
        |&printed: &usize| sheet.images(Cells::one(printed)).first() == transient.selected;
    let source = transient.held.or(transient.selected.and_then(|_| (0..CELLS).find(is_source)));
    if let Some(cell) = source.filter(|_| cube.scrambled) {
        let piece = geometry.slot(cell);
        if preferences.shows_homes
            || transient.held.is_some() && (room.is_close_up() || advice.is_some())
        {
            answer.each(room.homes(game, cell).into_iter().collect(), |drawn| {
                drawn.outline = Outline::Home
            });
        }
        let whole = geometry.slot_set(piece);
        printed.each(whole, |drawn| drawn.outline = Outline::Partner);
        answer.each(sheet.images(whole), |drawn| drawn.outline = Outline::Partner);
    }
    transient.held.into_iter().for_each(|cell| printed.0[cell].outline = Outline::Selected);
    let is_free =
        |&cell: &usize| transient.held.is_none() || answer.0[cell].outline != Outline::Home;
    transient
        .selected
        .filter(is_free)
        .into_iter()
        .for_each(|cell| answer.0[cell].outline = Outline::Selected);
    (printed, answer)
}

/// What to do next, or why the last action did nothing.
pub(super) fn status(room: &Controller, game: &Game) -> String {
    let (transient, cube, sheet) = (room.transient.get(), &game.puzzle.cube, game.shown_sheet());
    let geometry = Geometry::get();
    let loose = sheet.loose(cube).len();
    let (numbers, askew) = (sheet.numbers(cube), sheet.givens(cube).askew());
    let empty = numbers.iter().filter(|&&number| number == 0).count();
    if !transient.remark.is_empty() {
        transient.remark.clone()
    } else if let Some(advice) = guide::current(room, game) {
        advice.words
    } else if let Some(cell) = transient.held {
        let kind = geometry.kind(geometry.slot(cell)).name();
        let homes: Vec<_> = room.homes(game, cell).into_iter().map(sudoku::cell_name).collect();
        let words = say::choose_place_answer(&kind);
        match (room.is_close_up(), homes.is_empty()) {
            (true, true) => say::no_free_home(&kind),
            (true, false) => say::tap_dashed_home(&kind),
            _ if !room.preferences.value.shows_homes => words,
            (_, true) => say::homes_none(&words),
            _ => say::homes(&words, &homes.join(", ")),
        }
    } else if loose > 0 {
        say::choose_piece_then(&loose)
    } else if askew > 0 {
        say::turn_cube_until(&askew)
    } else if empty > 0 {
        say::every_number_upright(&empty)
    } else if geometry.conflicts(&numbers).is_empty() {
        say::NUMBERS_ALL_FIT.to_owned()
    } else {
        say::EVERY_CELL_FILLED.to_owned()
    }
}
