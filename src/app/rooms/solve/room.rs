//! The choice of puzzle, and then of a tab or the guide.

use codec::link::{Route, Screen};
use draw::puzzle::{Palette, Skin, Solid};
use solve::{Case, Entry};
use twisty::{Position, PuzzleKind, notation};
use yew::prelude::*;

use super::attention::use_attention;
use super::batch::Batch;
use super::controller::use_controller;
use super::paint::Paint;
use super::proof::panel::use_proof;
use super::scrambles::Scrambles;
use super::wake_lock::use_wake_lock;
use super::{guide, moves};
use crate::puzzle::decoration;
use crate::routing::{self, RoomProps};
use crate::store::Bind;
use crate::ui::{RoomLayout, Select, Tabs};

const TABS: [&str; 4] = ["Moves", "Paint", "Scrambles", "Batch"];

#[component]
pub(crate) fn Room(props: &RoomProps) -> Html {
    let kind = kind_of(&props.route);
    let has_wide_net = kind.definition().solid.faces.len() > 6;
    html! {
        <RoomLayout screen={Screen::Solve}>
            <div class={classes!("stack", "solve", has_wide_net.then_some("wide-net"))}>
                {chooser(kind)}
                <Puzzle key={kind.name()} {kind} room={props.clone()} />
            </div>
        </RoomLayout>
    }
}

/// A link that cannot be read opens the default puzzle, which then says what is wrong with it.
fn kind_of(route: &Route) -> PuzzleKind {
    let packed = route.packed.as_ref().and_then(|packed| packed.open::<Case>().ok());
    packed.map(|case| case.kind()).or(Case::kind_of_route(route).ok()).unwrap_or_default()
}

fn chooser(chosen: PuzzleKind) -> Html {
    let route = |kind: PuzzleKind| Screen::Solve.route(kind.name(), &[]);
    let title = |kind: PuzzleKind| kind.definition().title_in_colours();
    html! {
        <nav class="puzzle-chooser" aria-label="Puzzles">
            // A phone has no room for the row of links, and gets a menu.
            <Select label="Puzzle" options={PuzzleKind::ALL.map(title)} chosen={chosen.index()}
                on_choice={move |choice: usize| routing::go(&route(PuzzleKind::ALL[choice]))} />
            for kind in PuzzleKind::ALL {
                <a href={route(kind)} aria-current={(kind == chosen).then_some("true")}>
                    {title(kind)}
                </a>
            }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzleProps {
    kind: PuzzleKind,
    room: RoomProps,
}

#[component]
fn Puzzle(props: &PuzzleProps) -> Html {
    let (kind, visit) = (props.kind, props.room.visit);
    let room = use_controller(kind, &props.room);
    // The last two tabs are tools. The first two are the case's own entry, which is saved.
    let tool = use_state_eq(|| None::<(usize, u32)>);
    use_effect(move || name_puzzle_in_address(kind));

    let followed = room.answer().filter(|(answer, _)| answer.is_followed);
    let is_proving = use_proof(&room);
    let is_turning = followed.as_ref().is_some_and(|(answer, turns)| answer.step < turns.len());
    use_wake_lock(is_proving || is_turning);
    let top = use_attention(usize::from(followed.is_some()));

    let entry_tab = usize::from(room.case.entry == Entry::Stickers);
    let tab = tool.filter(|tool| tool.1 == visit).map_or(entry_tab, |tool| tool.0);
    let on_choice = room.bind(move |room, tab: usize| {
        tool.set((tab > 1).then_some((tab, visit)));
        if let Some(&entry) = [Entry::Moves, Entry::Stickers].get(tab) {
            room.change(None, |case| case.entry = entry);
        }
    });
    html! {
        <div class="stack solve-top" tabindex="-1" ref={top}>
            {room.saved.link_alert()}
            if let Some((answer, turns)) = followed {
                {guide::view(&room, answer, turns)}
            } else {
                <Tabs label="How to start" options={TABS} chosen={tab} {on_choice}>
                    {match tab {
                        0 => moves::view(&room),
                        1 => html! { <Paint key={visit} room={room.clone()} /> },
                        2 => html! { <Scrambles {kind} /> },
                        _ => html! { <Batch {kind} /> },
                    }}
                </Tabs>
            }
        </div>
    }
}

/// A packed link that has been edited leaves a bare `#/solve`, which a reload would take for the
/// default puzzle.
fn name_puzzle_in_address(kind: PuzzleKind) {
    let is_bare = |route: Route| {
        route.screen == Screen::Solve
            && route.packed.is_none()
            && route.path.is_empty()
            && route.query.is_empty()
    };
    if routing::current().is_ok_and(is_bare) {
        routing::rewrite(&Screen::Solve.route(kind.name(), &[]));
    }
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let kind = PuzzleKind::default();
    let turns = notation::turns(kind, kind.definition().solving.example);
    let skin = Skin::standard(kind, &Palette::standard(kind));
    decoration(&Solid::new(&Position::from_turns(kind, &turns), &skin).picture())
}
