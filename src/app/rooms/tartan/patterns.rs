//! Pons Asinorum, and the search for other patterns.

use std::rc::Rc;

use errors::english::grouped;
use tartan::messages::{Pattern, Reply, Request};
use tartan::pictures::thumbnail;
use tartan::state::{LININGS, Playback, Search, Tab};
use tartan::symmetry::CLASSES;
use tartan::{SEAMS, lined_up, puzzle};
use twisty::sequence;
use yew::prelude::*;

use super::desk::{Desk, figures};
use super::{drawing, play};
use crate::entropy::fresh_number;
use crate::puzzle::{NetView, Player, decoration};
use crate::ui;

/// The search that the open view shows, if it shows one.
pub(super) fn request(desk: &Desk) -> Option<Request> {
    let (work, passing) = (&desk.work, desk.passing.borrow());
    (work.tab == Tab::Patterns).then(|| match work.search {
        Search::Gallery => Request::Gallery,
        Search::Seams => Request::Seams(LININGS[work.lining]),
        Search::Symmetry => {
            Request::Symmetric { class: work.class as u8, page: passing.page, seed: passing.seed }
        }
        Search::Drawing => Request::Complete(work.drawing.clone()),
    })
}

/// Starts that search, unless its answer is at hand, and stops any other.
pub(super) fn search(desk: &Rc<Desk>) {
    desk.searcher.reset();
    let Some(request) = request(desk).filter(|_| found(desk).is_none()) else { return };
    let on_reply = cloned!([desk, request], move |reply: Reply| {
        ui::announce(&summary(&request, &reply));
        desk.passing.borrow_mut().found = Some((request.clone(), Rc::new(reply)));
    });
    desk.searcher.start(request, on_reply);
}

fn found(desk: &Desk) -> Option<(Request, Rc<Reply>)> {
    let wanted = request(desk)?;
    desk.passing.borrow().found.clone().filter(|found| found.0 == wanted)
}

pub(super) fn view(desk: &Rc<Desk>) -> Html {
    let found = found(desk);
    let reply = found.as_ref().map(|found| &*found.1);
    let names = ["Gallery", "Seams", "Symmetry", "Draw"];
    let on_search = desk.setting(|work, search| work.search = Search::ALL[search]);
    let controls = match desk.work.search {
        Search::Gallery => ui::paragraph(
            "A seam is the border between two facelets of a face. It is lined up when the \
             colours run on across it. Choose a pattern to see how it is made.",
        ),
        Search::Seams => seam_menu(desk),
        Search::Symmetry => symmetry_menu(desk, reply),
        Search::Drawing => drawing::view(desk, reply.and_then(|reply| reply.refusal.as_ref())),
    };
    let outcome = match &found {
        Some((request, reply)) => results(desk, request, reply),
        None if desk.searcher.is_running() => desk.searcher.view(),
        None => Html::from_iter([
            desk.searcher.view(),
            ui::group("row", [ui::button("Search again", desk.action(search)).view()]),
        ]),
    };
    let class = if desk.work.search == Search::Drawing { "tartan-drawing" } else { "stack" };
    let parts = [
        ui::group(
            "tartan-searches",
            [ui::segmented("Kind of search", &names, desk.work.search as usize, on_search)],
        ),
        ui::group(class, [controls, ui::group("stack tartan-found", [outcome])]),
    ];
    Html::from_iter([shown(desk), ui::card("Find patterns", parts), desk.looks()])
}

/// The chosen pattern, in the player and on the net.
fn shown(desk: &Rc<Desk>) -> Html {
    let Playback { start, turns, step } = desk.work.pattern.clone();
    let position = desk.work.pattern.position();
    let is_pons = turns == Playback::pons_asinorum().turns;
    let ending = match is_pons {
        true => {
            "Pons Asinorum: every seam lines up, and each face's plaid comes back twice as large."
                .to_owned()
        }
        false => format!("This pattern takes {} face turns from solved.", turns.len()),
    };
    let on_step = desk.setting(|work, step| work.pattern.step = step.min(work.pattern.turns.len()));
    let watch = desk.action(|desk| {
        desk.passing.borrow_mut().showings += 1;
        desk.edit(&|work| work.pattern = Playback { step: 0, ..Playback::pons_asinorum() });
    });
    let actions = [
        ui::button("Watch Pons Asinorum", watch).view(),
        ui::button(
            "Play with it",
            desk.action(|desk| play::hold(desk, &desk.work.pattern.position())),
        )
        .view(),
        desk.share_button(|desk| desk.net(&desk.work.pattern.position())),
    ];
    let showings = desk.passing.borrow().showings;
    html! {
        <div class="tartan-player" id="pattern" tabindex="-1">
            <Player {start} {turns} {step} {on_step} skin={desk.skin.clone()} solution=true {ending}
                plays={showings}>
                {Html::from_iter([desk.solver.view(), ui::group("row", actions)])}
            </Player>
            <div class="stack">
                <NetView position={position.clone()} skin={desk.skin.clone()}
                    overlay={desk.seams(&position)} />
                {figures(&position)}
            </div>
        </div>
    }
}

fn seam_menu(desk: &Rc<Desk>) -> Html {
    let name = |lining: Option<u8>| {
        lining.map_or("all 48 between corners and edges".to_owned(), |least| {
            format!("at least {least} of {SEAMS}")
        })
    };
    let names = LININGS.map(name);
    let on_choice = desk.setting(|work, lining| work.lining = lining);
    ui::select("Seams lined up", &names.each_ref().map(String::as_str), desk.work.lining, on_choice)
}

fn symmetry_menu(desk: &Rc<Desk>, reply: Option<&Reply>) -> Html {
    let on_choice = desk.choice(|desk, class| {
        desk.passing.borrow_mut().page = 0;
        desk.amend(&|work| work.class = class);
    });
    let menu = ui::select(
        "At least this symmetry, by its order",
        &CLASSES.map(|class| class.0),
        desk.work.class,
        on_choice,
    );
    let (page, is_sample) = {
        let passing = desk.passing.borrow();
        (passing.page, passing.seed.is_some())
    };
    let sample = desk.action(|desk| {
        desk.note(&|passing| (passing.page, passing.seed) = (0, Some(fresh_number())))
    });
    let earlier = desk.action(|desk| {
        desk.note(&|passing| (passing.page, passing.seed) = (passing.page.saturating_sub(1), None))
    });
    let later = desk.action(|desk| desk.note(&|passing| passing.page += 1));
    let buttons = [
        ui::button("Sample", sample).icon("shuffle").view(),
        ui::button(if is_sample { "List in order" } else { "Earlier" }, earlier)
            .disabled(page == 0 && !is_sample)
            .view(),
        ui::button("Later", later).disabled(!reply.is_some_and(|reply| reply.has_more)).view(),
    ];
    let meaning =
        "A position has a symmetry if that recolours it just as it recolours the solved cube.";
    Html::from_iter([menu, ui::text("p", "muted small", meaning), ui::group("row", buttons)])
}

/// What a search has shown, in a sentence or two.
fn summary(request: &Request, reply: &Reply) -> String {
    let count = grouped(&reply.count);
    let (positions, have) =
        if reply.count == "1" { ("position", "has") } else { ("positions", "have") };
    match (request, &reply.refusal) {
        (_, Some(refusal)) => refusal.reason.clone(),
        (Request::Gallery, _) => "Found just now: the best by seams, then the best with all 12 \
            rotations of a tetrahedron."
            .to_owned(),
        (Request::Seams(_), _) => {
            let pons = Playback::pons_asinorum().position();
            let is_pons = reply.patterns.first().is_some_and(|best| best.position == pons);
            let is_proved = is_pons && reply.by_seams.first() == Some(&(SEAMS, 1));
            let proof = if is_proved { " Pons Asinorum is the only one with all 72." } else { "" };
            format!(
                "Proved just now, by a search that leaves nothing out: {count} {positions} \
                {have} these seams.{proof} Turned and mirrored copies are counted, but shown \
                once."
            )
        }
        (Request::Symmetric { .. }, _) => {
            format!(
                "Counted just now: {count} {positions} {have} this symmetry. An ordinary \
                cube has {}.",
                grouped(&reply.ordinary_count)
            )
        }
        (Request::Complete(_), _) => {
            format!(
                "Counted just now: {count} {positions} {have} these squares, over all ways \
                of holding the cube. The most symmetric come first."
            )
        }
    }
}

fn results(desk: &Rc<Desk>, request: &Request, reply: &Reply) -> Html {
    if let Some(refusal) = &reply.refusal {
        return ui::alert(&refusal.reason);
    }
    let tally = |&(seams, count): &(usize, usize)| {
        ui::stat(&grouped(count), &format!("with {seams} seams"))
    };
    let parts = [
        ui::paragraph(&summary(request, reply)),
        ui::group("stats", reply.by_seams.iter().map(tally).collect::<Vec<_>>()),
        ui::group(
            "tartan-gallery",
            reply.patterns.iter().map(|pattern| tile(desk, pattern)).collect::<Vec<_>>(),
        ),
    ];
    Html::from_iter(parts)
}

fn tile(desk: &Rc<Desk>, Pattern { position, symmetries }: &Pattern) -> Html {
    let seams = format!("{} seams", lined_up(position).len());
    let symmetries =
        format!("{symmetries} {}", if *symmetries == 1 { "symmetry" } else { "symmetries" });
    let playback = &desk.work.pattern;
    let is_shown = playback.start.after(&playback.turns) == *position;
    html! {
        <button type="button" aria-pressed={is_shown.to_string()}
            onclick={cloned!([desk, position], move |_| open(&desk, &position))}>
            {Html::from_iter([decoration(&thumbnail(position, &desk.hues)), seams.into(), " ".into(), ui::text("small", "", &symmetries)])}
        </button>
    }
}

/// Shows a pattern with the turns that make it, which are its solution backwards.
fn open(desk: &Rc<Desk>, position: &twisty::Position) {
    desk.solve(position.clone(), |desk, position, solution| {
        let turns = sequence::invert(puzzle(), solution);
        desk.edit(&|work| {
            work.pattern = Playback {
                start: position.after(solution),
                turns: turns.clone(),
                step: turns.len(),
            }
        });
        ui::announce(&format!("This pattern takes {} face turns", turns.len()));
    });
    let player = gloo::utils::document().get_element_by_id("pattern");
    if let Some(player) = player
        .and_then(|player| wasm_bindgen::JsCast::dyn_into::<web_sys::HtmlElement>(player).ok())
    {
        player.scroll_into_view();
        let _ = player.focus();
    }
}
