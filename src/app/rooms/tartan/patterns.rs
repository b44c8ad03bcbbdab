//! Pons Asinorum, and the search for other patterns.

use std::rc::Rc;

use errors::english::{counted, grouped};
use tartan::messages::{Pattern, Reply, Request};
use tartan::pictures::thumbnail;
use tartan::state::{Playback, SEAM_FILTERS, Search, Tab, TartanState};
use tartan::symmetry::CLASSES;
use tartan::{SEAMS, lined_up, puzzle};
use twisty::{Position, sequence};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::controller::Controller;
use super::drawing;
use super::panels::{figures, looks, share_button};
use crate::entropy::fresh_number;
use crate::puzzle::{NetView, Player, decoration};
use crate::store::Bind;
use crate::ui::{self, Alert, Button, Card, Segmented, Select, Stat};
use crate::wording::tartan as say;

/// The search that the open tab shows, if it shows one.
pub(super) fn request(room: &Controller) -> Option<Request> {
    let state @ &TartanState { page, seed, .. } = &*room.state;
    (state.tab == Tab::Patterns).then(|| match state.search {
        Search::Gallery => Request::Gallery,
        Search::Seams => Request::Seams(SEAM_FILTERS[state.seam_filter]),
        Search::Symmetry => Request::Symmetric { class: state.class as u8, page, seed },
        Search::Drawing => Request::Complete(state.drawing.clone()),
    })
}

/// Starts that search, unless its answer is known, and stops any other.
pub(super) fn search(room: &Controller) {
    room.searcher.reset();
    let Some(request) = request(room).filter(|_| found(room).is_none()) else { return };
    let transient = room.transient.clone();
    room.searcher.start(request.clone(), move |reply: Reply| {
        ui::announce(&summary(&request, &reply));
        transient.update(|transient| transient.found = Some((request.clone(), Rc::new(reply))));
    });
}

fn found(room: &Controller) -> Option<(Request, Rc<Reply>)> {
    let wanted = request(room)?;
    room.transient.get().found.clone().filter(|found| found.0 == wanted)
}

pub(super) fn view(room: &Controller) -> Html {
    let (found, kind) = (found(room), room.state.search);
    let reply = found.as_ref().map(|found| &*found.1);
    let controls = match kind {
        Search::Gallery => html! {
            <p>
                {say::SEAM_BORDER_BETWEEN}
            </p>
        },
        Search::Seams => seam_menu(room),
        Search::Symmetry => symmetry_menu(room, reply.is_some_and(|reply| reply.has_more)),
        Search::Drawing => drawing::view(room, reply.and_then(|reply| reply.error.as_ref())),
    };
    let on_choice = room.saved.on_amend(|state, kind: usize| state.search = Search::ALL[kind]);
    let again = room.bind(|room, ()| search(room));
    html! {
        <>
            {shown(room)}
            <Card heading={say::FIND_PATTERNS}>
                <div class="tartan-searches">
                    <Segmented label={say::KIND_OF_SEARCH} chosen={kind as usize} {on_choice}
                        options={[say::GALLERY, say::SEAMS, say::SYMMETRY, say::DRAW]} />
                </div>
                <div class={if kind == Search::Drawing { "panes tartan-drawing" } else { "stack" }}>
                    {controls}
                    <div class="stack tartan-found">
                        if let Some((request, reply)) = &found {
                            {results(room, request, reply)}
                        } else {
                            {room.searcher.view()}
                            if !room.searcher.is_running() {
                                <div class="row"><Button label={say::SEARCH_AGAIN} on_click={again} /></div>
                            }
                        }
                    </div>
                </div>
            </Card>
            {looks(room)}
        </>
    }
}

/// It is known by its position, however that is held and whatever moves made it.
fn is_pons_asinorum(position: &Position) -> bool {
    position.shows(&Playback::pons_asinorum().position())
}

/// The chosen pattern, in the player and on the net.
fn shown(room: &Controller) -> Html {
    let Playback { start, turns, step } = room.state.pattern.clone();
    let position = room.state.pattern.position();
    let ending = if is_pons_asinorum(&start.after(&turns)) {
        say::PONS_ASINORUM_EVERY.into()
    } else {
        say::pattern_takes_from(&counted(turns.len(), "face turn"))
    };
    let on_step =
        room.saved.on_amend(|state, step| state.pattern.step = state.pattern.turns.len().min(step));
    let watch = room.bind(|room, ()| {
        room.transient.update(|transient| transient.showings += 1);
        room.edit(|state| state.pattern = Playback { step: 0, ..Playback::pons_asinorum() });
    });
    let play = room.bind(|room, ()| room.play_with(room.state.pattern.position()));
    let plays = room.transient.get().showings;
    html! {
        <div class="panes tartan-player" id="pattern" tabindex="-1">
            <Player {start} {turns} {step} {on_step} skin={room.skin()} solution=true {ending} {plays}>
                {room.solver.view()}
                <div class="row">
                    <Button label={say::WATCH_PONS_ASINORUM} on_click={watch} />
                    <Button label={say::PLAY_WITH_IT} on_click={play} />
                    {share_button(room, |room| room.net(&room.state.pattern.position()))}
                </div>
            </Player>
            <div class="stack">
                <NetView position={position.clone()} skin={room.skin()}
                    overlay={room.seams(&position)} />
                {figures(&position)}
            </div>
        </div>
    }
}

fn seam_menu(room: &Controller) -> Html {
    let options = SEAM_FILTERS.map(|filter| match filter {
        Some(least) => say::at_least_of(&least, &SEAMS),
        None => say::ALL_48_BETWEEN.to_owned(),
    });
    let on_choice = room.saved.on_amend(|state, filter| state.seam_filter = filter);
    html! { <Select label={say::SEAMS_LINED_UP_2} {options} chosen={room.state.seam_filter} {on_choice} /> }
}

fn symmetry_menu(room: &Controller, has_more: bool) -> Html {
    let TartanState { page, seed, .. } = *room.state;
    let on_choice = room.saved.on_amend(|state, class| (state.class, state.page) = (class, 0));
    let show = room.saved.on_amend(|state, shown| (state.page, state.seed) = shown);
    html! {
        <>
            <Select label={say::LEAST_SYMMETRY_ORDER} chosen={room.state.class}
                options={CLASSES.map(|class| class.0)} {on_choice} />
            <p class="muted small">
                {say::POSITION_SYMMETRY_IF}
            </p>
            <div class="row">
                <Button label={say::SAMPLE} icon="shuffle"
                    on_click={show.reform(|()| (0, Some(fresh_number())))} />
                <Button label={if seed.is_some() { say::LIST_IN_ORDER } else { say::EARLIER }}
                    disabled={page == 0 && seed.is_none()}
                    on_click={show.reform(move |()| (page.saturating_sub(1), None))} />
                <Button label={say::LATER} disabled={!has_more}
                    on_click={show.reform(move |()| (page + 1, seed))} />
            </div>
        </>
    }
}

/// What a search has shown, in a sentence or two.
fn summary(request: &Request, reply: &Reply) -> String {
    let count = grouped(&reply.count);
    let (positions, have) =
        if reply.count == "1" { ("position", "has") } else { ("positions", "have") };
    match (request, &reply.error) {
        (_, Some(error)) => error.to_string(),
        (Request::Gallery, _) => say::FOUND_JUST_NOW.to_owned(),
        (Request::Seams(_), _) => {
            let is_pons =
                reply.patterns.first().is_some_and(|best| is_pons_asinorum(&best.position));
            let is_proved = is_pons && reply.by_seams.first() == Some(&(SEAMS, 1));
            let proof = if is_proved { say::PONS_ASINORUM_ONLY } else { "" };
            say::proved_just_now(&count, &positions, &have, &proof)
        }
        (Request::Symmetric { .. }, _) => {
            say::counted_just_now(&count, &positions, &have, &grouped(&reply.ordinary_count))
        }
        (Request::Complete(_), _) => say::counted_just_now_these(&count, &positions, &have),
    }
}

fn results(room: &Controller, request: &Request, reply: &Reply) -> Html {
    html! {
        if let Some(error) = &reply.error {
            <Alert message={&error.report} />
        } else {
            <p>{summary(request, reply)}</p>
            <div class="stats">
                for (seams, count) in &reply.by_seams {
                    <Stat figure={grouped(count)} meaning={say::with_seams(&seams)} />
                }
            </div>
            <div class="tartan-gallery">
                {for reply.patterns.iter().map(|pattern| tile(room, pattern))}
            </div>
        }
    }
}

fn tile(room: &Controller, &Pattern { ref position, symmetries }: &Pattern) -> Html {
    let playback = &room.state.pattern;
    let is_shown = playback.start.after(&playback.turns) == *position;
    html! {
        <button type="button" aria-pressed={is_shown.to_string()}
            onclick={cloned!([room, position], move |_| open(&room, position.clone()))}>
            {decoration(&thumbnail(position, &room.hues))}
            if is_pons_asinorum(position) { <strong>{say::PONS_ASINORUM}</strong>{" "} }
            {counted(lined_up(position).len(), "seam")}{" "}
            <small>{symmetries}{if symmetries == 1 { " symmetry" } else { " symmetries" }}</small>
        </button>
    }
}

/// Shows a pattern with the turns that make it, which are its solution backwards.
fn open(room: &Controller, position: Position) {
    room.find_solution(position, |room, position, solution| {
        let (start, turns) = (position.after(&solution), sequence::invert(puzzle(), &solution));
        ui::announce(&say::this_pattern_takes(&counted(turns.len(), "face turn")));
        room.edit(|state| state.pattern = Playback { start, step: turns.len(), turns });
    });
    if let Some(player) = gloo::utils::document().get_element_by_id("pattern") {
        player.scroll_into_view();
        let _ = player.unchecked_into::<HtmlElement>().focus();
    }
}
