//! The way in for someone who knows their puzzle only by sight.

use codec::link::Screen;
use draw::puzzle::{Palette, Solid};
use twisty::{Position, PuzzleKind, notation};
use yew::prelude::*;

use crate::puzzle::{decoration, size_menu, solved_skin};
use crate::routing;
use crate::wording::solve as say;

/// The path of this screen.
pub(super) const PATH: &str = "start";

#[component]
pub(super) fn Start() -> Html {
    let has_camera = super::scan::use_has_camera();
    let route = move |kind| {
        let way_in = if has_camera && scan::can_scan(kind) { "scan" } else { "paint" };
        Screen::Solve.route(&format!("{kind}/{way_in}"), &[])
    };
    let mut kinds: Vec<_> = PuzzleKind::common().collect();
    let larger = PuzzleKind::big_cubes().filter(|cube| !kinds.contains(cube)).collect();
    kinds.sort_by_key(|&kind| {
        (kind != PuzzleKind::default(), kind.is_supercube(), kind.is_big_cube())
    });
    html! {
        <section class="stack tight solve-start">
            <h2>{say::WHICH_ONE_IS_YOURS}</h2>
            <div class="tiles">
                for kind in kinds {
                    <a class="button" href={route(kind)}>
                        {scrambled(kind)}{kind.definition().title_in_colours()}
                    </a>
                }
                {size_menu(larger, None, &Callback::from(move |kind| routing::go(&route(kind))))}
            </div>
        </section>
    }
}

fn scrambled(kind: PuzzleKind) -> Html {
    let turns = notation::turns(kind, kind.definition().solving.example);
    let skin = solved_skin(kind, &Palette::standard(kind.plain()));
    decoration(&Solid::new(&Position::from_turns(kind, &turns), &skin).picture())
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    scrambled(PuzzleKind::default())
}
