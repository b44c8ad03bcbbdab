//! Hints: a nudge, then the deduction with its cells lit, then the step.

use errors::english::counted;
use sudoku::messages::{Reply, Request, Step};
use sudoku::state::Game;
use sudoku::{KIND, Puzzle, text};
use twisty::notation::spell_turn;
use yew::prelude::*;

use super::super::steps;
use super::controller::{Controller, OpenHint, Plan};
use crate::store::Bind;
use crate::ui::Button;
use crate::wording::sudoku as say;

/// One button takes the hint through its three stages, so the focus never has to move.
pub(super) fn button(room: &Controller, game: &Game) -> Html {
    if game.puzzle.hides_help {
        return html! { <span class="muted small">{say::SETTER_HIDDEN_HINTS}</span> };
    }
    let transient = room.transient.get();
    let open = transient.hint_for(game).filter(|open| !open.hint.steps.is_empty());
    let (label, action): (_, fn(&Controller)) = match open.map(|open| open.shown) {
        _ if transient.turns_for(game).is_some() => (say::MAKE_THE_TURN, make_turn),
        None if game.is_turning => (say::HINT, ask_for_turn),
        None => (say::HINT, ask),
        Some(None) => (say::EXPLAIN_IT, |room| show(room, 0)),
        Some(Some(_)) => (say::TAKE_THE_STEP, take),
    };
    html! { <Button {label} icon="hint" on_click={room.bind(move |room, ()| action(room))} /> }
}

/// Names the next turn, or goes on to the numbers if the cube is home.
fn ask_for_turn(room: &Controller) {
    let (game, room) = (room.game(), room.clone());
    let cube = game.puzzle.cube.after(&game.turned);
    let puzzle = text::write(&Puzzle { cube: cube.clone(), ..Puzzle::default() });
    let known =
        room.transient.get().plan.as_ref().and_then(|plan| plan.rest(&cube)).map(<[_]>::to_vec);
    let show = cloned!([room], move |turns: Vec<_>| {
        if turns.is_empty() {
            return ask(&room);
        }
        let plan = Plan { cube: cube.clone(), turns, shown_at: game.turned.clone() };
        room.transient.update(|to| (to.plan, to.shows_answer) = (Some(plan), false));
    });
    match known {
        Some(turns) => show(turns),
        None => room.hinting.start(Request::NextTurns(puzzle), move |reply| {
            if let Reply::Turns(turns) = reply {
                show(turns);
            }
        }),
    }
}

fn make_turn(room: &Controller) {
    let next = room.transient.get().turns_for(&room.game()).map(|turns| turns[0]);
    next.into_iter().for_each(|turn| room.turn(turn));
}

fn ask(room: &Controller) {
    let (game, room) = (room.game(), room.clone());
    let sheet = game.shown_sheet();
    let request =
        Request::Hint { puzzle: text::write(&game.puzzle), sheet: Some(sheet.clone().into()) };
    room.hinting.clone().start(request, move |reply| {
        if let Reply::Hint(hint) = reply {
            let open = OpenHint { game: game.clone(), sheet: sheet.clone(), hint, shown: None };
            room.transient.update(|to| to.hint = Some(open));
            look_at_hint(&room);
        }
    });
}

fn show(room: &Controller, step: usize) {
    room.transient.update(|to| to.hint.iter_mut().for_each(|open| open.shown = Some(step)));
    look_at_hint(room);
}

/// A close-up turns to the cells that the hint lights, and to a blank among them if there is one.
fn look_at_hint(room: &Controller) {
    let is_close_up = room.is_close_up();
    room.transient.update(|to| {
        let Some(open) = to.hint.as_ref().filter(|_| is_close_up) else { return };
        let Some(step) = open.hint.steps.get(open.shown.unwrap_or(0)) else { return };
        let numbers = open.sheet.numbers(&open.game.puzzle.cube);
        let blank = step.cells.iter().find(|&cell| numbers[cell] == 0);
        to.selected = blank.or(step.cells.first()).or(to.selected);
    });
}

fn take(room: &Controller) {
    let open = room.transient.update(|to| {
        to.shows_answer |= !room.is_close_up();
        to.hint.take()
    });
    let Some(OpenHint { mut game, sheet: before, mut hint, .. }) = open else { return };
    let Some(Step { sheet, .. }) = hint.steps.pop() else { return };
    // The hint may have started from the turned cube, of which the paper takes only the step.
    game.sheet.follow(&before, &sheet);
    room.write(game.sheet);
}

/// The hint that is on show, if there is one.
pub(super) fn words(room: &Controller, game: &Game) -> Option<Html> {
    let transient = room.transient.get();
    if let Some(turns) = transient.turns_for(game) {
        let name = spell_turn(twisty::Puzzle::get(KIND), turns[0]);
        let left = counted(turns.len(), "turn");
        return Some(
            html! { <p>{say::NEXT}<strong>{name}</strong>{say::arrows_show_home(&left)}</p> },
        );
    }
    let open = transient.hint_for(game)?;
    Some(html! {
        if let Some((step, shown)) = open.step().zip(open.shown) {
            {steps::words(step)}
            {steps::pager(shown, open.hint.steps.len(), room.bind(show))}
        } else {
            <p>{&open.hint.nudge}</p>
        }
    })
}
