//! Deductions, one at a time, and the message that they lead to.

use sudoku::messages::Step;
use sudoku::{Ending, Puzzle, Solution};
use yew::prelude::*;

use crate::ui::{Disclosure, Pager};
use crate::wording::sudoku as say;

pub(super) fn words(step: &Step) -> Html {
    html! { <p><strong>{&step.title}</strong>{". "}{&step.text}</p> }
}

/// Buttons to go back and on, if there is more than one step.
pub(super) fn pager(index: usize, count: usize, on_change: Callback<usize>) -> Html {
    let label = say::step_of(&(index + 1), &count);
    html! { if count > 1 { <Pager item={say::STEP} {index} {count} {label} {on_change} /> } }
}

/// What the blanks spell, after some words that lead up to it.
pub(super) fn message(puzzle: &Puzzle, solution: &Solution, lead: &str) -> Html {
    match puzzle.ending(solution) {
        Ending::Message(text) => {
            html! { <><p>{lead}</p><p class="message" dir="auto">{text}</p></> }
        }
        Ending::NoMessage => {
            html! { <p>{say::EVERY_FACE_BAND}</p> }
        }
        Ending::Doubtful(letters) => html! {
            <>
                <p>{say::EVERY_FACE_BAND_HOLDS}</p>
                <Disclosure summary={say::WERE_SENT_MESSAGE}>
                    <p class="message">{letters}</p>
                </Disclosure>
            </>
        },
    }
}
