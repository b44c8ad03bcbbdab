//! The Play tab.

mod board;
mod controller;
mod drawings;
mod finish;
mod games;
mod hints;

use sudoku::Puzzle;
use sudoku::state::{Game, Games, Preferences, gallery};
use yew::prelude::*;

use self::controller::{Controller, Transient};
use crate::routing::RoomProps;
use crate::storage::use_saved;
use crate::store::{Bind, use_store};
use crate::ui::Segmented;
use crate::worker::use_job;

#[component]
pub(super) fn Play(props: &RoomProps) -> Html {
    let first = || Games::new(gallery().next().unwrap_or_else(|| Game::new(Puzzle::default())));
    let room = Controller {
        games: use_saved("sudoku", first),
        preferences: use_saved("sudoku-preferences", Preferences::default),
        transient: use_store(Transient::default),
        hinting: use_job(),
        underlining: use_job(),
    };
    // A link adds a game to the others rather than replacing them, so this only reports damage.
    let linked = props.route.packed.as_ref().map(|packed| packed.open::<Game>()).transpose();
    room.games.follow_link(props, |_| linked.as_ref().map(|_| None).map_err(|&error| error.into()));
    use_effect_with(
        props.visit,
        cloned!([room], move |_| {
            linked.into_iter().flatten().for_each(|game| room.open(game));
        }),
    );
    let game = room.game();
    let wanted = (game.puzzle.clone(), room.preferences.get().underlines);
    use_effect_with(wanted, cloned!([room], move |_| room.find_underlines()));
    let on_choice = room.bind(|room, way| {
        room.preferences.amend(|to| to.turning = way == 1);
        room.put_down();
    });
    html! {
        <div class="stack">
            {room.games.link_alert()}
            <div class="row end">
                {games::chooser(&room)}
                if game.puzzle.cube.scrambled {
                    <Segmented label="Unscramble" options={["On paper", "By turning"]}
                        chosen={usize::from(room.is_turning(&game))} {on_choice} />
                }
            </div>
            if let Some(solution) = room.sheet(&game).solution(&game.puzzle.cube) {
                {finish::view(&room, &game.puzzle, &solution)}
            } else {
                {board::view(&room, &game)}
            }
            {games::actions(&room, &game)}
        </div>
    }
}
