//! The choice of puzzle, and then of a tab or the guide.

use codec::link::{Route, Screen};
use codec::saves::Record;
use draw::puzzle::{Palette, Skin, Solid};
use solve::{Case, Entry, SolveState};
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
use crate::routing::{self, use_visit};
use crate::storage::{records, use_view};
use crate::store::Bind;
use crate::ui::{RoomLayout, Select, Tabs};

const TABS: [&str; 4] = ["Moves", "Paint", "Scrambles", "Batch"];

#[component]
pub(crate) fn Room() -> Html {
    let in_hand = use_view("solve", || in_hand().unwrap_or_default());
    let kind = kind_of(&use_visit().route).unwrap_or(*in_hand.get());
    in_hand.update_silently(|in_hand| *in_hand = kind);
    let has_wide_net = kind.definition().solid.faces.len() > 6;
    html! {
        <RoomLayout screen={Screen::Solve}>
            <div class={classes!("stack", "solve", has_wide_net.then_some("wide-net"))}>
                {chooser(kind)}
                <Puzzle key={kind.name()} {kind} />
            </div>
        </RoomLayout>
    }
}

/// The puzzle that a route names. One that names none, or cannot be read, opens the one in hand.
fn kind_of(route: &Route) -> Option<PuzzleKind> {
    match SolveState::from_route(route) {
        Ok(Some(state)) => Some(state.case.kind()),
        _ => Case::kind_of_route(route).ok().filter(|_| !route.path.is_empty()),
    }
}

/// The puzzle that was last worked on, in any tab.
fn in_hand() -> Option<PuzzleKind> {
    let kind = |record: Record| record.kind.strip_prefix("solve-")?.parse().ok();
    records::all().into_iter().find_map(kind)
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
}

#[component]
fn Puzzle(props: &PuzzleProps) -> Html {
    let (kind, visit) = (props.kind, use_visit().number);
    let room = use_controller(kind);
    // The last two tabs are tools. The first two are the case's own entry, which is saved.
    let tool = use_view(&format!("solve-tool-{kind}"), || None::<usize>);

    let followed = room.answer().filter(|(answer, _)| answer.is_followed);
    let is_proving = use_proof(&room);
    let is_turning = followed.as_ref().is_some_and(|(answer, turns)| answer.step < turns.len());
    use_wake_lock(is_proving || is_turning);
    let top = use_attention(usize::from(followed.is_some()));

    let entry_tab = usize::from(room.case.entry == Entry::Stickers);
    let tab = tool.get().unwrap_or(entry_tab);
    let on_choice = room.bind(move |room, tab: usize| {
        tool.update(|tool| *tool = (tab > 1).then_some(tab));
        if let Some(&entry) = [Entry::Moves, Entry::Stickers].get(tab) {
            room.saved.amend(|state| state.enter_by(entry));
        }
    });
    html! {
        <div class="stack solve-top" tabindex="-1" ref={top}>
            {room.saved.link_notice()}
            if let Some((answer, turns)) = followed {
                {guide::view(&room, answer, turns)}
            } else {
                <Tabs label="How to start" options={TABS} chosen={tab} {on_choice}>
                    {match tab {
                        0 => moves::view(&room),
                        1 => html! { <Paint key={visit} room={room.clone()} /> },
                        2 => html! { <Scrambles {kind} metric={room.case.metric} /> },
                        _ => html! { <Batch {kind} /> },
                    }}
                </Tabs>
            }
        </div>
    }
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let kind = PuzzleKind::default();
    let turns = notation::turns(kind, kind.definition().solving.example);
    let skin = Skin::standard(kind, &Palette::standard(kind));
    decoration(&Solid::new(&Position::from_turns(kind, &turns), &skin).picture())
}
