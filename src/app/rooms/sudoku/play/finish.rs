//! The end of a game: numbers turn to letters, and the message stands in the blanks.

use sudoku::pictures::NetDrawing;
use sudoku::{Ending, Puzzle, Solution, answers};
use yew::prelude::*;

use super::super::{grid, steps};
use super::controller::Controller;
use super::guide;
use crate::store::Bind;
use crate::ui::{Button, Card, Field};
use crate::wording::sudoku as say;

pub(super) fn view(room: &Controller, puzzle: &Puzzle, solution: &Solution) -> Html {
    let drawing = |alphabet| NetDrawing::solved(solution, alphabet);
    let has_message = matches!(puzzle.ending(solution), Ending::Message(_));
    let lead = say::blanks_read_spell(&puzzle.order.name());
    html! {
        <Card heading={say::SOLVED}>
            <div class="panes sudoku-columns">
                <div class="stack">
                    <div class="stack" role="status">{steps::message(puzzle, solution, &lead)}</div>
                    if !puzzle.answers.hashes.is_empty() { {riddle(room, puzzle)} }
                    {guide::way_on(room, puzzle)}
                    if has_message { <p class="muted small">{puzzle.alphabet.key()}</p> }
                    {room.saved.undo_buttons()}
                </div>
                <div class="panes sudoku-nets">
                    if has_message {
                        {grid::figure(&drawing(Some(&puzzle.alphabet)), say::LETTERS_GIVENS_SHADED)}
                    }
                    {grid::figure(&drawing(None), say::IN_NUMBERS)}
                </div>
            </div>
        </Card>
    }
}

fn riddle(room: &Controller, puzzle: &Puzzle) -> Html {
    let guess = &room.saved.get().guess;
    let check = room.transient.on(|to, ()| to.is_checked = true);
    let on_input = room.bind(|room, guess| {
        room.transient.update(|to| to.is_checked = false);
        room.saved.edit_run("guess", |game| game.guess = guess);
    });
    let (class, outcome) = match answers::accepts(&puzzle.answers, guess) {
        true => ("badge good", say::THAT_IS_RIGHT),
        false if room.transient.get().is_checked => ("badge bad", say::THAT_IS_NOT_IT),
        false => ("", ""),
    };
    html! {
        <>
            <Field label={say::MESSAGE_RIDDLE_ANSWER} value={guess} {on_input}
                on_enter={&check} />
            <div class="row">
                <Button label={say::CHECK} class="primary" on_click={check} />
                <span role="status" {class}>{outcome}</span>
            </div>
        </>
    }
}
