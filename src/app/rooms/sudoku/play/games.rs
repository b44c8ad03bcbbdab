//! Choosing among the games in progress and the ready puzzles, and passing a game on.

use codec::link::{self, Page};
use sudoku::state::{Game, gallery};
use sudoku::text;
use yew::prelude::*;

use super::super::exports;
use super::desk::Desk;
use crate::{routing, ui};

pub(super) fn chooser(desk: &Desk) -> Html {
    let shelf = desk.shelf.get();
    let is_new = |ready: &Game| shelf.games().iter().all(|game| game.puzzle != ready.puzzle);
    let games: Vec<Game> = shelf.games().iter().cloned().chain(gallery().filter(is_new)).collect();
    let name = |(number, game): (usize, &Game)| {
        let cube = &game.puzzle.cube;
        let is_solved =
            |sheet: &sudoku::Sheet| sheet.completed(cube).is_some_and(|it| it.solves(cube));
        let state = match game.is_started() {
            _ if is_solved(&game.sheet) || is_solved(&game.sheet.on_cube(&game.turned)) => {
                " (solved)"
            }
            true => " (in progress)",
            false => "",
        };
        match &*game.puzzle.title {
            "" => format!("Puzzle {number}{state}"),
            title => [title, state].concat(),
        }
    };
    let names: Vec<String> = (1..).zip(&games).map(name).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let open = cloned!([desk], move |chosen: usize| desk.open(games[chosen].clone()));
    ui::group("sudoku-chooser", [ui::select("Puzzle", &names, shelf.current(), open)])
}

pub(super) fn actions(desk: &Desk) -> Html {
    let (game, shelf) = (desk.game(), &desk.shelf);
    let (puzzle, fresh) = (&game.puzzle, Game::new(game.puzzle.clone()));
    let share = |label, game: &Game| {
        ui::share_button(label, cloned!([game], move || link::pack(Page::Sudoku, &game)))
    };
    let restart = cloned!([shelf, fresh], move || shelf.edit(|to| *to.game_mut() = fresh.clone()));
    let remove = cloned!([shelf], move || shelf.edit(|shelf| shelf.remove()));
    let mut buttons = vec![
        share("Share the puzzle", &fresh).view(),
        share("Share my progress", &game).disabled(!game.is_started()).view(),
        exports::button(puzzle, None),
        ui::button("Start again", restart).icon("reset").disabled(!game.is_started()).view(),
        ui::button("Remove", remove).icon("delete").disabled(shelf.get().games().len() < 2).view(),
    ];
    if !puzzle.hides_help {
        let solve = cloned!([puzzle], move || {
            routing::go(&Page::Sudoku.route("solve", &[("puzzle", &text::write(&puzzle))]));
        });
        buttons.push(ui::button("Show the solution", solve).icon("eye").view());
    }
    ui::group("row", buttons)
}
