//! The choice of puzzle at the top of a room.

use twisty::PuzzleKind;
use yew::prelude::*;

use crate::routing;
use crate::ui::Select;
use crate::wording::shared as say;

pub(crate) fn chooser(chosen: PuzzleKind, route: impl Fn(PuzzleKind) -> String) -> Html {
    let routes = PuzzleKind::ALL.map(route);
    let title = |kind: PuzzleKind| kind.definition().title_in_colours();
    html! {
        <nav class="puzzle-chooser" aria-label={say::PUZZLES}>
            // A phone has no room for the row of links, and gets a menu.
            <Select label={say::PUZZLE} options={PuzzleKind::ALL.map(title)} chosen={chosen.index()}
                on_choice={cloned!([routes], move |choice: usize| routing::go(&routes[choice]))} />
            for (kind, href) in PuzzleKind::ALL.into_iter().zip(routes) {
                <a {href} aria-current={(kind == chosen).then_some("true")}>{title(kind)}</a>
            }
        </nav>
    }
}
