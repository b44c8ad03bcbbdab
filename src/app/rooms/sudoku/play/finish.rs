//! The end of a game: numbers turn to letters, and the message stands in the blanks.

use sudoku::pictures::NetDrawing;
use sudoku::{Ending, Puzzle, Solution, answers};
use yew::prelude::*;

use super::super::{grid, steps};
use super::controller::Controller;
use super::guide;
use crate::store::Bind;
use crate::ui::{Button, Card, Field};

pub(super) fn view(room: &Controller, puzzle: &Puzzle, solution: &Solution) -> Html {
    let drawing = |alphabet| NetDrawing::solved(solution, alphabet);
    let has_message = matches!(puzzle.ending(solution), Ending::Message(_));
    let lead = format!("The blanks, read by {}, spell:", puzzle.order.name());
    html! {
        <Card heading="Solved">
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
                        {grid::figure(&drawing(Some(&puzzle.alphabet)), "In letters, with the givens shaded")}
                    }
                    {grid::figure(&drawing(None), "In numbers")}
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
        true => ("badge good", "That is right."),
        false if room.transient.get().is_checked => ("badge bad", "That is not it."),
        false => ("", ""),
    };
    html! {
        <>
            <Field label="The message is a riddle. Its answer:" value={guess} {on_input}
                on_enter={&check} />
            <div class="row">
                <Button label="Check" class="primary" on_click={check} />
                <span role="status" {class}>{outcome}</span>
            </div>
        </>
    }
}
