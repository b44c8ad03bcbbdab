//! The way into the guided first puzzle, and out of it again.

use sudoku::Geometry;
use sudoku::Puzzle;
use sudoku::guide::{Advice, advice};
use sudoku::state::{Game, guided};
use yew::prelude::*;

use super::controller::Controller;
use super::games;
use crate::store::Bind;
use crate::ui::{Button, IconButton};
use crate::wording::sudoku as say;

pub(super) fn is_guided(puzzle: &Puzzle) -> bool {
    guided().is_some_and(|game| game.puzzle == *puzzle)
}

pub(super) fn current(room: &Controller, game: &Game) -> Option<Advice> {
    let held = room.transient.get().held.map(|cell| Geometry::get().slot(cell));
    is_guided(&game.puzzle).then(|| advice(game, held))
}

/// For a player who has not begun, and has neither taken the guide nor declined it.
pub(super) fn offer(room: &Controller, game: &Game) -> Option<Html> {
    let is_new =
        !room.preferences.value.knows_rules && !game.is_started() && !is_guided(&game.puzzle);
    let learned = room.preferences.on(|to, ()| to.knows_rules = true);
    let start = room.bind(cloned!([learned], move |room, ()| {
        let waiting = room.game().link();
        guided().into_iter().for_each(|game| games::open(room, game));
        room.transient.update(|to| to.waiting = Some(waiting));
        learned.emit(());
    }));
    is_new.then(|| {
        html! {
            <div class="row tight sudoku-offer">
                <Button label={say::NEW_LEARN_3} class="primary" once=true on_click={start} />
                <IconButton label={say::I_KNOW_THE_RULES} icon="close" on_click={learned} />
            </div>
        }
    })
}

/// At the end of the guide: on to the puzzle that it was opened from.
pub(super) fn way_on(room: &Controller, puzzle: &Puzzle) -> Html {
    let on_click = room.bind(|room, ()| {
        let waiting = room.transient.get().waiting.clone();
        games::open(
            room,
            waiting.and_then(|link| codec::link::unpack(&link).ok()).unwrap_or_else(games::first),
        );
    });
    html! {
        if is_guided(puzzle) {
            <p>{say::ALL_THERE_NUMBERS}</p>
            <div class="row"><Button label={say::ON_TO_YOUR_PUZZLE} class="primary" once=true {on_click} /></div>
        }
    }
}
