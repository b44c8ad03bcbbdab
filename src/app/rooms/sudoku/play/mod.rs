//! The Play tab.

mod board;
mod controller;
mod drawings;
mod finish;
mod games;
mod guide;
mod hints;
mod tray;

use yew::prelude::*;

use self::controller::{Controller, Transient};
use super::grid::PREFERENCES;
use crate::routing::use_visit;
use crate::storage::{use_saved, use_setting, use_view};
use crate::store::Bind;
use crate::ui::{Segmented, use_is_narrow};
use crate::wording::sudoku as say;
use crate::worker::use_job;

#[component]
pub(super) fn Play() -> Html {
    let is_narrow = use_is_narrow();
    let room = Controller {
        is_narrow,
        saved: use_saved(games::first),
        preferences: use_setting(PREFERENCES),
        transient: use_view("sudoku", Transient::default),
        hinting: use_job(),
        underlining: use_job(),
    };
    let game = room.game();
    let wanted = (game.puzzle.clone(), room.preferences.value.underlines, use_visit());
    use_effect_with(wanted, cloned!([room], move |_| room.find_underlines()));
    // On a phone the board fills the first screen, and the menus that lead to it lie below.
    use_effect_with((game.puzzle.clone(), game.is_turning, game.is_solved()), move |_| {
        if is_narrow {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    // The guide leads the player from blank to blank.
    let next_blank = guide::current(&room, &game).and_then(|advice| advice.cell);
    use_effect_with(
        next_blank,
        cloned!([room], move |cell| cell.iter().for_each(|&cell| room.choose(cell, false))),
    );
    let on_choice = room.bind(|room, way| {
        room.saved.amend(|game| game.is_turning = way == 1);
        room.put_down();
    });
    html! {
        <div class="stack">
            {room.saved.link_notice()}
            <div class="row end sudoku-games">
                {games::chooser(&room)}
                if game.puzzle.cube.scrambled && !guide::is_guided(&game.puzzle) {
                    <Segmented label={say::UNSCRAMBLE} options={[say::ON_PAPER, say::BY_TURNING]}
                        chosen={usize::from(game.is_turning)} {on_choice} />
                }
            </div>
            if let Some(solution) = game.shown_sheet().solution(&game.puzzle.cube) {
                {finish::view(&room, &game.puzzle, &solution)}
            } else {
                {board::view(&room, &game)}
            }
            {games::actions(&room, &game)}
        </div>
    }
}
