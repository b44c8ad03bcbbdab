//! Deductions, one at a time, and the message that they lead to.

use sudoku::messages::Step;
use sudoku::{Puzzle, Solution};
use yew::prelude::*;

use crate::ui::Pager;

pub(super) fn words(step: &Step) -> Html {
    html! { <p><strong>{&step.title}</strong>{". "}{&step.text}</p> }
}

/// Buttons to go back and on, if there is more than one step.
pub(super) fn pager(index: usize, count: usize, on_change: Callback<usize>) -> Html {
    let label = format!("Step {} of {count}", index + 1);
    html! { if count > 1 { <Pager item="step" {index} {count} {label} {on_change} /> } }
}

pub(super) fn message(puzzle: &Puzzle, solution: &Solution) -> Html {
    html! { <p class="moves message">{solution.letters(puzzle.order, &puzzle.alphabet)}</p> }
}
