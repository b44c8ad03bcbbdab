//! Choosing among the games in progress and the ready puzzles, and passing a game on.

use codec::link::Screen;
use codec::saves::Work;
use sudoku::state::{Game, gallery, guided};
use sudoku::{Puzzle, text};
use yew::prelude::*;

use super::super::exports;
use super::controller::Controller;
use crate::routing;
use crate::storage::Saved;
use crate::store::Bind;
use crate::ui::{self, Button, Select, ShareButton};
use crate::wording::sudoku as say;

/// The game that a new player sees.
pub(super) fn first() -> Game {
    gallery().next().unwrap_or_else(|| Game::new(Puzzle::default()))
}

/// Turns to a game, or to the progress that has been made on its puzzle.
pub(super) fn open(room: &Controller, wanted: Game) {
    match room.saved.all().into_iter().find(|(game, _)| game.puzzle == wanted.puzzle) {
        Some((_, open)) => open.iter().for_each(|open| open.emit(())),
        None => room.saved.start(|game| *game = wanted),
    }
    room.clear_table();
}

pub(super) fn chooser(room: &Controller) -> Html {
    let mut games = room.saved.all();
    let is_new = |ready: &Game| games.iter().all(|(game, _)| game.puzzle != ready.puzzle);
    for ready in guided().into_iter().chain(gallery()).filter(is_new).collect::<Vec<_>>() {
        let start = room.saved.bind(cloned!([ready], move |saved: &Saved<Game>, ()| {
            saved.start(|game| *game = ready.clone());
        }));
        games.push((ready.into(), Some(start)));
    }
    let titles: Vec<String> = games.iter().map(|(game, _)| game.title()).collect();
    let told_apart = |(at, title): (usize, &String)| match titles[..at]
        .iter()
        .filter(|&earlier| earlier == title)
        .count()
    {
        0 => title.clone(),
        earlier => say::number(&title, &(earlier + 1)),
    };
    let options: Vec<String> = titles.iter().enumerate().map(told_apart).collect();
    let chosen = games.iter().take_while(|(_, open)| open.is_some()).count();
    let on_choice = room.bind(move |room, chosen: usize| {
        games[chosen].1.iter().for_each(|open| open.emit(()));
        room.clear_table();
    });
    html! { <div class="sudoku-chooser"><Select label={say::PUZZLE} {options} {chosen} {on_choice} /></div> }
}

pub(super) fn actions(room: &Controller, game: &Game) -> Html {
    let (fresh, is_fresh) = (Game::new(game.puzzle.clone()), !game.is_started());
    let link = |game: &Game| game.bind(|game, ()| game.link());
    let restart = room.bind(|room, ()| {
        let (earlier, puzzle) = (room.game(), room.game().puzzle);
        room.saved.edit(|game| *game = Game { is_turning: game.is_turning, ..Game::new(puzzle) });
        room.clear_table();
        let undo = room.saved.on_edit(move |game, ()| *game = earlier.clone());
        ui::toast_with_undo(say::YOUR_PROGRESS_WAS_CLEARED, undo);
    });
    let remove = room.bind(|room, ()| {
        room.saved.remove(first());
        room.clear_table();
    });
    let solve = game.puzzle.bind(|puzzle, ()| {
        routing::go(&Screen::Sudoku.route("solve", &[("puzzle", &text::write(puzzle))]));
    });
    html! {
        <div class="row">
            <ShareButton label={say::SHARE_THE_PUZZLE} link={link(&fresh)} />
            <ShareButton label={say::SHARE_MY_PROGRESS} link={link(game)} disabled={is_fresh} />
            {exports::button(&game.puzzle, None)}
            <Button label={say::START_AGAIN} icon="reset" disabled={is_fresh} once=true on_click={restart} />
            <Button label={say::REMOVE} icon="delete" once=true on_click={remove} />
            if !game.puzzle.hides_help {
                <Button label={say::SHOW_THE_SOLUTION} icon="eye" on_click={solve} />
            }
        </div>
    }
}
