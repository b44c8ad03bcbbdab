//! Positions at one distance, a page at a time, each with a way into the Solve room.

use std::rc::Rc;

use codec::link;
use draw::puzzle::{Net, Skin};
use numbers::Section;
use numbers::messages::EXAMPLES_PER_PAGE;
use twisty::{Metric, Position, PuzzleKind, Turn, notation};
use yew::prelude::*;

use super::page::Page;
use super::parts::count;
use super::state::State;
use crate::puzzle::{decoration, use_palette};
use crate::ui;

/// Chooses a distance, and brings its positions into sight.
pub(super) fn show(page: &Page, distance: u32) {
    page.forget_examples();
    page.adjust(|view| (view.distance, view.page) = (Some(distance), 0));
    ui::announce(&format!("Positions at distance {distance} are shown after the table."));
    if let Some(card) = gloo::utils::document().get_element_by_id("examples") {
        card.scroll_into_view();
    }
}

pub(super) fn view(page: &Page, state: &State) -> Html {
    let content = state.distance().map(|distance| card(page, state, distance));
    html! { <div id="examples">{content}</div> }
}

fn card(page: &Page, state: &State, distance: u32) -> Html {
    let view = state.view();
    let positions = state.results.counts.get(distance as usize).copied().unwrap_or(0);
    let is_hardest = state.end().is_some_and(|end| end.complete)
        && distance as usize + 1 == state.counts().len();
    let noun = if positions == 1 { "position" } else { "positions" };
    let heading = match is_hardest {
        true => format!("The {} hardest {noun}", count(positions)),
        false => format!("{} {noun} at distance {distance}", count(positions)),
    };
    let mut content = vec![page.second_job().view()];
    if let Some((scrambles, listed)) = &state.examples {
        let about = match view.section {
            Section::Subgroup => {
                "Each is shown with a shortest scramble in your moves. The Solve room allows \
                 every move, so it may find a shorter way back."
            }
            _ => "Each is shown with a scramble that is as short as any can be.",
        };
        let turner = if *listed { pager(page, state, distance, positions) } else { shuffler(page) };
        content.push(ui::group("spread", [ui::text("p", "muted grow", about), turner]));
        let (puzzle, metric, scrambles) = (view.puzzle, view.metric, Rc::clone(scrambles));
        content.push(html! { <Gallery {puzzle} {metric} {scrambles} /> });
    }
    ui::card(&heading, content)
}

fn pager(page: &Page, state: &State, distance: u32, positions: u64) -> Html {
    let last = positions.saturating_sub(1) as u32 / EXAMPLES_PER_PAGE;
    if last == 0 {
        return Html::default();
    }
    let current = state.view().page.min(last);
    let button = |label, icon, target: u32| {
        let turn = cloned!([page], move || {
            ui::announce(&format!("Page {}", target + 1));
            page.adjust(|view| (view.distance, view.page) = (Some(distance), target));
        });
        ui::button(label, turn).icon_only(icon).disabled(target == current).view()
    };
    ui::group(
        "row tight",
        [
            button("First page", "first", 0),
            button("Previous page", "previous", current.saturating_sub(1)),
            ui::text("span", "page-number", &format!("{} of {}", current + 1, last + 1)),
            button("Next page", "next", last.min(current + 1)),
            button("Last page", "last", last),
        ],
    )
}

fn shuffler(page: &Page) -> Html {
    let draw = cloned!([page], move || page.update(|state| state.seed += 1));
    ui::button("Draw others at random", draw).icon("shuffle").view()
}

#[derive(PartialEq, Properties)]
struct GalleryProps {
    puzzle: PuzzleKind,
    metric: Metric,
    scrambles: Rc<[Vec<Turn>]>,
}

#[component]
fn Gallery(&GalleryProps { puzzle, metric, ref scrambles }: &GalleryProps) -> Html {
    let skin = Skin::standard(puzzle, &use_palette(puzzle));
    let item = |scramble: &Vec<Turn>| {
        let position = Position::from_turns(puzzle, scramble);
        let moves = notation::spell(position.puzzle(), scramble);
        let values = [("moves", moves.as_str()), ("metric", metric.name())];
        let said = if metric == Metric::Qtm { &values[..] } else { &values[..1] };
        let parts = [
            decoration(&Net::new(&position, &skin).picture()),
            ui::text("p", "code", if moves.is_empty() { "Solved" } else { &moves }),
            ui::link_button("Open in Solve", &link::Page::Solve.route(puzzle.name(), said)),
        ];
        ui::element("li", "", parts)
    };
    ui::element("ul", "gallery", scrambles.iter().map(item).collect::<Vec<_>>())
}
