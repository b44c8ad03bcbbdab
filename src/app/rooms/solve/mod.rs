//! The Solve room: enter a position, get a short solution, and follow it.

mod answer;
mod attention;
mod batch;
mod desk;
mod examples;
mod guide;
mod moves;
mod options;
mod paint;
mod proof;
mod repairs;
mod scrambles;
mod share;
mod shortest;
mod shown;
mod tools;

use codec::link::{Page, Route};
use draw::puzzle::{Palette, Skin, Solid};
use solve::{Case, Entry};
use twisty::{Position, PuzzleKind, notation};
use yew::prelude::*;

use crate::rooms::RoomProps;
use crate::{routing, ui};
use attention::use_attention;
use desk::{Desk, use_desk};

const TABS: [&str; 4] = ["Moves", "Paint", "Scrambles", "Batch"];

#[component]
pub(crate) fn Room(props: &RoomProps) -> Html {
    let kind = kind_of(&props.route);
    let content =
        [chooser(kind), html! { <Puzzle key={kind.name()} {kind} room={props.clone()} /> }];
    ui::room(
        Page::Solve,
        ui::group(
            if kind == PuzzleKind::Megaminx { "stack solve wide-net" } else { "stack solve" },
            content,
        ),
    )
}

/// A link that cannot be read opens the 3x3x3, which then says what is wrong with it.
fn kind_of(route: &Route) -> PuzzleKind {
    let packed = route.packed.as_ref().and_then(|packed| packed.open::<Case>().ok());
    packed.map(|case| case.kind()).or(Case::kind_of_route(route).ok()).unwrap_or(PuzzleKind::Cube3)
}

/// What this room calls a puzzle. Here the Tartan is any cube whose centres show their twist.
fn title(kind: PuzzleKind) -> &'static str {
    if kind == PuzzleKind::Tartan { "Picture cube" } else { kind.title() }
}

fn chooser(chosen: PuzzleKind) -> Html {
    let link = |kind: PuzzleKind| {
        let current = (kind == chosen).then_some("true");
        html! {
            <a href={Page::Solve.route(kind.name(), &[])} aria-current={current}>{title(kind)}</a>
        }
    };
    // A phone has no room for the row of links, and gets a menu.
    let go = |choice: usize| routing::go(&Page::Solve.route(PuzzleKind::ALL[choice].name(), &[]));
    let menu = ui::select("Puzzle", &PuzzleKind::ALL.map(title), chosen.index(), go);
    html! {
        <nav class="puzzle-chooser" aria-label="Puzzles">{menu}{for PuzzleKind::ALL.map(link)}</nav>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzleProps {
    kind: PuzzleKind,
    room: RoomProps,
}

#[component]
fn Puzzle(props: &PuzzleProps) -> Html {
    let kind = props.kind;
    let desk = use_desk(kind, &props.room);
    // The last two tabs are tools. The first two are the case's own entry, which is saved.
    let tool = use_state_eq(|| None::<(usize, u32)>);
    let visit = props.room.visit;
    use_effect(move || name_puzzle_in_address(kind));

    let player = answer::follow(&desk);
    let top = use_attention(usize::from(player.is_some()));
    let frame = |content: Html| {
        html! {
            <div class="stack solve-top" tabindex="-1" ref={top}>
                {desk.work.link_alert()}
                {content}
            </div>
        }
    };
    if let Some(player) = player {
        return frame(player);
    }
    let entry_tab = usize::from(desk.case().entry == Entry::Stickers);
    let tab = tool.filter(|tool| tool.1 == visit).map_or(entry_tab, |tool| tool.0);
    let panel = match tab {
        0 => moves::view(&desk),
        1 => html! { <paint::Paint key={visit} desk={desk.clone()} /> },
        2 => html! { <scrambles::Scrambles {kind} /> },
        _ => html! { <batch::Batch {kind} /> },
    };
    let on_tab = cloned!([desk], move |tab: usize| {
        tool.set((tab > 1).then_some((tab, visit)));
        if let Some(&entry) = [Entry::Moves, Entry::Stickers].get(tab) {
            desk.change(None, |case| case.entry = entry);
        }
    });
    frame(ui::tabs("How to start", &TABS, tab, on_tab, panel))
}

/// Work that began as a packed link leaves a bare `#/solve`, which a reload would take for the
/// 3x3x3.
fn name_puzzle_in_address(kind: PuzzleKind) {
    let is_bare = |route: Route| {
        route.page == Page::Solve
            && route.packed.is_none()
            && route.path.is_empty()
            && route.query.is_empty()
    };
    if routing::current().is_ok_and(is_bare) {
        routing::rewrite(&Page::Solve.route(kind.name(), &[]));
    }
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let kind = PuzzleKind::Cube3;
    let position = Position::from_turns(kind, &notation::turns(kind, examples::scramble(kind)));
    let skin = Skin::standard(kind, &Palette::standard(kind));
    crate::puzzle::decoration(&Solid::new(&position, &skin).picture())
}

/// "1 move", "2 moves".
fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
