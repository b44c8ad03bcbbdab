//! Choosing among the games in progress and the ready puzzles, and passing a game on.

use codec::link::{self, Screen};
use sudoku::state::{Game, gallery};
use sudoku::text;
use yew::prelude::*;

use super::super::exports;
use super::controller::Controller;
use crate::routing;
use crate::store::Bind;
use crate::ui::{Button, Select, ShareButton};

pub(super) fn chooser(room: &Controller) -> Html {
    let opened = room.games.get();
    let is_new = |ready: &Game| opened.all().iter().all(|game| game.puzzle != ready.puzzle);
    let games: Vec<Game> = opened.all().iter().cloned().chain(gallery().filter(is_new)).collect();
    let options: Vec<String> = (1..).zip(&games).map(name).collect();
    let on_choice = room.bind(move |room, chosen: usize| room.open(games[chosen].clone()));
    html! {
        <div class="sudoku-chooser">
            <Select label="Puzzle" {options} chosen={opened.index()} {on_choice} />
        </div>
    }
}

fn name((number, game): (usize, &Game)) -> String {
    let sheets = [&game.sheet, &game.sheet.on_cube(&game.turned)];
    let state = match game.is_started() {
        _ if sheets.iter().any(|sheet| sheet.solution(&game.puzzle.cube).is_some()) => " (solved)",
        true => " (in progress)",
        false => "",
    };
    match &*game.puzzle.title {
        "" => format!("Puzzle {number}{state}"),
        title => [title, state].concat(),
    }
}

pub(super) fn actions(room: &Controller, game: &Game) -> Html {
    let (fresh, is_fresh) = (Game::new(game.puzzle.clone()), !game.is_started());
    let link = |game: &Game| game.bind(|game, ()| link::pack(Screen::Sudoku, game));
    let restart =
        room.games.on_edit(cloned!([fresh], move |to, ()| *to.current_mut() = fresh.clone()));
    let solve = game.puzzle.bind(|puzzle, ()| {
        routing::go(&Screen::Sudoku.route("solve", &[("puzzle", &text::write(puzzle))]));
    });
    html! {
        <div class="row">
            <ShareButton label="Share the puzzle" link={link(&fresh)} />
            <ShareButton label="Share my progress" link={link(game)} disabled={is_fresh} />
            {exports::button(&game.puzzle, None)}
            <Button label="Start again" icon="reset" disabled={is_fresh} on_click={restart} />
            <Button label="Remove" icon="delete" disabled={room.games.get().all().len() < 2}
                on_click={room.games.on_edit(|games, ()| games.remove())} />
            if !game.puzzle.hides_help {
                <Button label="Show the solution" icon="eye" on_click={solve} />
            }
        </div>
    }
}
