//! The Analyse room: the user's own moves, steps, algorithms, scrambles, the solver and batches.

mod algorithms;
mod batch;
mod cases;
mod drill;
mod editor;
mod embed;
mod finder;
mod options;
mod scrambles;
mod steps;

use analyse::Linked;
use codec::link::{Route, Screen};
use draw::puzzle::{Palette, Solid};
pub(crate) use embed::Embed;
use twisty::{Mask, Position, PuzzleKind};
use yew::prelude::*;

use super::solve::Solver;
use crate::puzzle::{chooser, decoration, solved_skin};
use crate::routing::{self, use_visit};
use crate::storage::use_view;
use crate::ui::{Alert, RoomLayout, Tabs};
use crate::wording::analyse as say;

/// What follows the puzzle in each tab's address.
const PATHS: [&str; 5] = ["", "algorithms", "scrambles", "solver", "batch"];

#[component]
pub(crate) fn Room() -> Html {
    let (last, route) = (use_view("analyse", || (PuzzleKind::default(), 0)), use_visit().route);
    let (kind, tab) = place_of(&route).unwrap_or(*last.get());
    last.update_silently(|last| *last = (kind, tab));
    let address = |kind: PuzzleKind, tab: usize| {
        Screen::Analyse.route(format!("{kind}/{}", PATHS[tab]).trim_end_matches('/'), &[])
    };
    html! {
        <RoomLayout screen={Screen::Analyse}>
            {chooser(kind, move |kind| address(kind, tab))}
            <Tabs label={say::TOOLS} options={[say::STEPS, say::ALGORITHMS, say::SCRAMBLES, say::SOLVER, say::BATCH]} chosen={tab}
                on_choice={move |tab| routing::go(&address(kind, tab))}>
                if tab > 1 { <Alert message={Linked::from_route(&route).err()} /> }
                <div class="stack analyse" key={kind.name()}>
                    {match tab {
                        0 => html! { <steps::Steps key={kind.name()} {kind} /> },
                        1 => html! { <algorithms::Algorithms key={kind.name()} {kind} /> },
                        2 => html! { <scrambles::Scrambles key={kind.name()} {kind} /> },
                        3 => html! { <Solver {kind} /> },
                        _ => html! { <batch::Batch key={kind.name()} {kind} /> },
                    }}
                </div>
            </Tabs>
        </RoomLayout>
    }
}

/// The puzzle and the tab that a route names, if it can be read and names any.
fn place_of(route: &Route) -> Option<(PuzzleKind, usize)> {
    match Linked::from_route(route).ok()? {
        Some(Linked::Analysis(analysis)) => Some((analysis.puzzle, 0)),
        Some(Linked::Algorithms(search)) => Some((search.puzzle, 1)),
        None if route.path.is_empty() => None,
        None => Some((
            route.puzzle().ok()?,
            PATHS.iter().position(|&path| path == route.tab()).unwrap_or(0),
        )),
    }
}

/// The room's picture on the home page: a cross, and nothing else.
pub(crate) fn picture() -> Html {
    let kind = PuzzleKind::default();
    let cross = Mask::of_parts(kind, kind.definition().goals[0].parts);
    let skin = solved_skin(kind, &Palette::standard(kind)).showing_only(&cross.wanted_stickers());
    let upside_down = Position::from_turns(kind, &twisty::notation::turns(kind, "z2"));
    decoration(&Solid::new(&upside_down, &skin).picture())
}
