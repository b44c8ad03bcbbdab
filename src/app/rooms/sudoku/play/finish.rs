//! The end of a game: numbers turn to letters, and the message stands in the blanks.

use sudoku::messages::{Reply, Request};
use sudoku::pictures::Looks;
use sudoku::{Puzzle, Solution, text};
use yew::prelude::*;

use super::super::{grid, verdict};
use super::desk::Desk;
use crate::ui;

pub(super) fn view(desk: &Desk, puzzle: &Puzzle, solution: &Solution) -> Html {
    let mut words = vec![
        ui::paragraph(&format!("The blanks, read by {}, spell:", puzzle.order.name())),
        html! { <div role="status">{verdict::message(puzzle, solution)}</div> },
        ui::text("p", "muted small", &puzzle.alphabet.key()),
    ];
    if !puzzle.answers.hashes.is_empty() {
        words.extend(riddle(desk, puzzle));
    }
    words.push(desk.shelf.undo_buttons());
    let nets = [
        grid::figure(
            &Looks::solved(solution, Some(&puzzle.alphabet)),
            "In letters, with the givens shaded",
        ),
        grid::figure(&Looks::solved(solution, None), "In numbers"),
    ];
    let columns = [ui::group("stack", words), ui::group("sudoku-nets", nets)];
    ui::card("Solved", [ui::group("sudoku-columns", columns)])
}

fn riddle(desk: &Desk, puzzle: &Puzzle) -> [Html; 3] {
    let puzzle = text::write(puzzle);
    let check = cloned!([desk], move || {
        let request =
            Request::Guess { puzzle: puzzle.clone(), guess: desk.hand.get().guess.clone() };
        desk.asking.start(
            request,
            cloned!([desk], move |reply| {
                desk.hand
                    .change(|hand| hand.is_accepted = Some(matches!(reply, Reply::Accepted(true))));
            }),
        );
    });
    let edit = cloned!([desk], move |guess| {
        desk.asking.reset();
        desk.hand.change(|hand| (hand.guess, hand.is_accepted) = (guess, None));
    });
    let hand = desk.hand.get();
    let field = ui::field("The message is a riddle. Its answer:", &hand.guess, edit);
    let (class, outcome) = match hand.is_accepted {
        Some(true) => ("badge good", "That is right."),
        Some(false) => ("badge bad", "That is not it."),
        None => ("", ""),
    };
    let outcome = html! { <span role="status" {class}>{outcome}</span> };
    [
        field.on_enter(check.clone()).view(),
        ui::group("row", [ui::button("Check", check).primary().view(), outcome]),
        desk.asking.view(),
    ]
}
