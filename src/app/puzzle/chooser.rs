//! The choice of puzzle at the top of a room.

use twisty::PuzzleKind;
use yew::prelude::*;

use crate::routing;
use crate::ui::Select;
use crate::wording::shared as say;

pub(crate) fn chooser(chosen: PuzzleKind, route: impl Fn(PuzzleKind) -> String + 'static) -> Html {
    let title = |kind: PuzzleKind| kind.definition().title_in_colours();
    let (links, kinds) = (PuzzleKind::ALL.map(&route), PuzzleKind::defined().collect::<Vec<_>>());
    let (options, go) = (
        kinds.iter().copied().map(title).collect::<Vec<_>>(),
        Callback::from(move |kind| routing::go(&route(kind))),
    );
    html! {
        <nav class="puzzle-chooser" aria-label={say::PUZZLES}>
            // A phone has no room for the row of links, and gets a menu.
            <Select label={say::PUZZLE} {options} chosen={chosen.index()}
                on_choice={go.reform(move |choice: usize| kinds[choice])} />
            for (kind, href) in PuzzleKind::ALL.into_iter().zip(links) {
                <a {href} aria-current={(kind == chosen).then_some("true")}>{title(kind)}</a>
            }
            <div class={classes!("size-menu", chosen.is_big_cube().then_some("chosen"))}>
                {size_menu(PuzzleKind::big_cubes().collect(), Some(chosen), &go)}
            </div>
        </nav>
    }
}

/// A menu of cubes, which shows their range until one of them is chosen.
pub(crate) fn size_menu(
    cubes: Vec<PuzzleKind>,
    chosen: Option<PuzzleKind>,
    on_choice: &Callback<PuzzleKind>,
) -> Html {
    let range = say::sizes_from_to(&cubes[0].title(), &cubes[cubes.len() - 1].title());
    let options: Vec<_> =
        [range].into_iter().chain(cubes.iter().map(|cube| cube.title().to_owned())).collect();
    let chosen = cubes.iter().position(|&cube| Some(cube) == chosen).map_or(0, |at| at + 1);
    let on_choice = on_choice.filter_reform(move |at: usize| Some(cubes[at.checked_sub(1)?]));
    html! { <Select label={say::BIG_CUBES} {options} {chosen} on_choice={move |at| { on_choice.emit(at); }} /> }
}
