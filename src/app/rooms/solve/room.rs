//! The choice of puzzle, and then of a way to enter it, the guide or the lesson.

use codec::link::{Route, Screen};
use codec::saves::Record;
use solve::{Case, Entry, Reconstruction, SolveState};
use twisty::PuzzleKind;
use yew::prelude::*;

use super::attention::use_attention;
use super::controller::use_controller;
use super::guide::Guide;
use super::lesson::LessonView;
use super::paint::Paint;
use super::proof::panel::use_proof;
use super::scan::Scan;
use super::wake_lock::use_wake_lock;
use super::{moves, start};
use crate::puzzle::chooser;
use crate::routing::{self, use_visit};
use crate::storage::{records, use_view};
use crate::store::Bind;
use crate::store::{Store, use_store};
use crate::ui::{RoomLayout, Tabs};
use crate::wording::solve as say;

const ENTRIES: [Entry; 2] = [Entry::Stickers, Entry::Moves];

#[component]
pub(crate) fn Room() -> Html {
    let (in_hand, route) = (use_view("solve", || in_hand().unwrap_or_default()), use_visit().route);
    let kind = kind_of(&route).unwrap_or(*in_hand.get());
    in_hand.update_silently(|in_hand| *in_hand = kind);
    html! {
        <RoomLayout screen={Screen::Solve}>
            if route.path == start::PATH {
                <start::Start />
            } else {
                {chooser(kind, |kind| Screen::Solve.route(kind.name(), &[]))}
                <Solver {kind} />
            }
        </RoomLayout>
    }
}

/// The puzzle that a route names. One that names none, or cannot be read, opens the one in hand.
fn kind_of(route: &Route) -> Option<PuzzleKind> {
    match SolveState::from_route(route) {
        Ok(Some(state)) => Some(state.case.kind()),
        _ => route.puzzle().ok().filter(|_| !route.path.is_empty()),
    }
}

/// The puzzle that was last worked on, in any tab.
fn in_hand() -> Option<PuzzleKind> {
    let kind = |record: Record| record.kind.strip_prefix("solve-")?.parse().ok();
    records::all().into_iter().find_map(kind)
}

#[derive(PartialEq, Properties)]
pub(crate) struct SolverProps {
    pub(crate) kind: PuzzleKind,
}

/// A puzzle's position and its solution. Analyse shows the same, with the experts' tools.
#[component]
pub(crate) fn Solver(&SolverProps { kind }: &SolverProps) -> Html {
    // A pasted link may lead to another puzzle, so this outlasts the puzzle's own state.
    let pasted = use_store(|| None);
    let has_wide_net = kind.definition().solid.faces.len() > 6;
    html! {
        <div class={classes!("stack", "solve", has_wide_net.then_some("wide-net"))}>
            <Puzzle key={kind.name()} {kind} {pasted} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzleProps {
    kind: PuzzleKind,
    pasted: Store<Option<Reconstruction>>,
}

#[component]
fn Puzzle(PuzzleProps { kind, pasted }: &PuzzleProps) -> Html {
    let (room, visit) = (use_controller(*kind), use_visit());
    let followed = room.answer().filter(|(answer, _)| answer.is_followed);
    let learning =
        room.saved.get().lesson().filter(|_| room.has_lessons() && room.preview.is_solvable());
    let is_proving = use_proof(&room);
    let is_turning = followed.as_ref().is_some_and(|(answer, turns)| answer.step < turns.len());
    use_wake_lock(is_proving || is_turning || learning.is_some());
    let top = use_attention(if learning.is_some() { 2 } else { followed.is_some().into() });

    // Whoever comes to paint after solving one puzzle has another in their hands.
    let is_spent = followed.is_some() && !is_turning && visit.route.tab() == "paint";
    use_effect_with(
        visit.number,
        cloned!([room], move |_| if is_spent {
            room.start_painting()
        }),
    );

    let (is_scanning, scanned) =
        (use_view("is-scanning", || false), use_view(&format!("scanned-{kind}"), || None));
    use_memo(visit.clone(), |visit| match visit.route.tab() {
        "" if visit.route.is_bare() => {}
        tab => is_scanning.update_silently(|it| *it = tab == "scan"),
    });
    let scan_tabs = usize::from(::scan::can_scan(*kind) && !room.is_expert);
    let shows_scan = scan_tabs > 0 && *is_scanning.get();
    let (learning, followed) = (learning.filter(|_| !shows_scan), followed.filter(|_| !shows_scan));
    let chosen =
        if shows_scan { 0 } else { scan_tabs + usize::from(room.case.entry == ENTRIES[1]) };
    let leave_scan = is_scanning.bind(cloned!([kind], move |is_scanning, ()| {
        if is_scanning.update(std::mem::take) {
            routing::rewrite(&Screen::Solve.route(kind.name(), &[]));
        }
    }));
    let on_choice = room.bind(cloned!([leave_scan], move |room, tab: usize| {
        let Some(entry) = tab.checked_sub(scan_tabs) else {
            return is_scanning.update(|it| *it = true);
        };
        room.saved.amend(|state| state.enter_by(ENTRIES[entry]));
        leave_scan.emit(());
    }));
    let on_scan = room.bind(cloned!([scanned], move |room, scan: ::scan::Scan| {
        let case = Case {
            entry: Entry::Stickers,
            painting: scan.readings[0].painting.clone(),
            ..Case::of_moves(room.kind(), String::new())
        };
        room.saved.start(|state| {
            *state = SolveState { colours: room.palette.colours.clone(), ..SolveState::new(case) }
        });
        scanned.update(|it| *it = Some(scan));
        leave_scan.emit(());
    }));
    let scan = scanned.get().clone();
    html! {
        <div class="stack solve-top" tabindex="-1" ref={top}>
            {room.saved.link_notice()}
            if let Some(learning) = learning {
                <LessonView room={room.clone()} {learning} />
            } else if let Some((answer, turns)) = followed {
                <Guide room={room.clone()} answer={answer.clone()} {turns} />
            } else {
                <Tabs label={say::HOW_TO_START} options={&[say::SCAN, say::PAINT, say::MOVES][1 - scan_tabs..]} {chosen} {on_choice}>
                    if shows_scan {
                        <Scan room={room.clone()} {on_scan} />
                    } else if room.case.entry == Entry::Stickers {
                        <Paint key={visit.number} room={room.clone()} {scan} />
                    } else {
                        {moves::view(&room, pasted)}
                    }
                </Tabs>
            }
        </div>
    }
}
