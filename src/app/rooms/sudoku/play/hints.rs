//! Hints: a nudge, then the deduction with its cells lit, then the step.

use sudoku::messages::{Reply, Request, Step};
use sudoku::state::Game;
use sudoku::text;
use yew::prelude::*;

use super::super::steps;
use super::controller::{Controller, OpenHint};
use crate::store::Bind;
use crate::ui::{self, Button};

/// One button takes the hint through its three stages, so the focus never has to move.
pub(super) fn button(room: &Controller, game: &Game) -> Html {
    if game.puzzle.hides_help {
        return html! { <span class="muted small">{"The setter has hidden hints."}</span> };
    }
    let transient = room.transient.get();
    let open = transient.hint_for(game).filter(|open| !open.hint.steps.is_empty());
    let (label, action): (_, fn(&Controller)) = match open.map(|open| open.shown) {
        None => ("Hint", ask),
        Some(None) => ("Explain it", |room| show(room, 0)),
        Some(Some(_)) => ("Take the step", take),
    };
    html! { <Button {label} icon="hint" on_click={room.bind(move |room, ()| action(room))} /> }
}

fn ask(room: &Controller) {
    let (game, transient) = (room.game(), room.transient.clone());
    // Halfway through turning, a piece's place is no claim that it belongs there.
    let is_claimed = game.puzzle.cube.after(&game.turned).askew() == 0;
    let sheet = if is_claimed { game.shown_sheet() } else { game.sheet.clone() };
    let request =
        Request::Hint { puzzle: text::write(&game.puzzle), sheet: Some(sheet.clone().into()) };
    room.hinting.start(request, move |reply| {
        if let Reply::Hint(hint) = reply {
            transient.update(|to| {
                to.hint =
                    Some(OpenHint { game: game.clone(), sheet: sheet.clone(), hint, shown: None })
            });
        }
    });
}

fn show(room: &Controller, step: usize) {
    room.transient.update(|to| to.hint.iter_mut().for_each(|open| open.shown = Some(step)));
}

fn take(room: &Controller) {
    let open = room.transient.update(|to| {
        to.shows_answer = true;
        to.hint.take()
    });
    let Some(OpenHint { mut game, sheet: before, mut hint, .. }) = open else { return };
    let Some(Step { sheet, .. }) = hint.steps.pop() else { return };
    if game.is_turning && sheet.entries == game.sheet.entries {
        ui::toast(
            "Noted on paper. On the cube, a piece is shaded when it is where the paper has it.",
        );
    }
    // The hint may have started from the turned cube, of which the paper takes only the step.
    game.sheet.follow(&before, &sheet);
    room.write(game.sheet);
}

pub(super) fn view(room: &Controller, game: &Game) -> Html {
    let transient = room.transient.get();
    html! {
        <div class="sudoku-advice">
            <div class="stack tight sudoku-hint" aria-live="polite">
                if let Some(open) = transient.hint_for(game) {
                    if let Some((step, shown)) = open.step().zip(open.shown) {
                        {steps::words(step)}
                        {steps::pager(shown, open.hint.steps.len(), room.bind(show))}
                    } else {
                        <p>{&open.hint.nudge}</p>
                    }
                }
            </div>
            {room.hinting.view()}
        </div>
    }
}
