//! Positions at one distance, a page at a time, each with a way into the Solve room.

use std::rc::Rc;

use codec::link::Screen;
use draw::puzzle::{Net, Skin};
use errors::english::counted;
use numbers::messages::EXAMPLES_PER_PAGE;
use numbers::{Section, Selection};
use twisty::{Metric, Position, PuzzleKind, Turn, notation};
use yew::prelude::*;

use super::controller::Controller;
use super::transient::Transient;
use crate::puzzle::{decoration, use_palette};
use crate::store::Bind;
use crate::ui::{self, Button, Card, LinkButton, Pager};
use crate::wording::numbers as say;

/// Chooses a distance, and brings its positions into sight.
pub(super) fn show(room: &Controller, distance: u32) {
    room.store.update(Transient::forget_examples);
    room.adjust(|selection| {
        (selection.distance, selection.page, selection.seed) = (Some(distance), 0, 0)
    });
    ui::announce(&say::positions_distance_shown(&distance));
    if let Some(card) = gloo::utils::document().get_element_by_id("examples") {
        card.scroll_into_view();
    }
}

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    html! { <div id="examples">{state.distance().map(|distance| card(room, state, distance))}</div> }
}

fn card(room: &Controller, state: &Transient, distance: u32) -> Html {
    let &Selection { section, puzzle, metric, page, .. } = state.selection();
    let positions = state.results.counts.get(distance as usize).map_or(0, |&count| count as usize);
    let is_hardest = state.end().is_some_and(|end| end.complete)
        && distance as usize + 1 == state.counts().len();
    let heading = match (is_hardest, positions) {
        (true, 1) => say::THE_HARDEST_POSITION.to_owned(),
        (true, _) => say::the(&counted(positions, "hardest position")),
        (false, _) => say::at_distance(&counted(positions, "position"), &distance),
    };
    let about = match section {
        Section::Subgroup => say::EACH_SHOWN_SHORTEST,
        _ => say::EACH_SHOWN_SCRAMBLE,
    };
    let count = positions.div_ceil(EXAMPLES_PER_PAGE as usize);
    let index = count.saturating_sub(1).min(page as usize);
    let on_change = room.bind(move |room, page: usize| {
        ui::announce(&say::page(&(page + 1)));
        room.adjust(|selection| {
            (selection.distance, selection.page) = (Some(distance), page as u32)
        });
    });
    html! {
        <Card {heading}>
            {room.second_job.view()}
            if let Some((scrambles, is_listed)) = state.examples.clone() {
                <div class="spread">
                    <p class="muted grow">{about}</p>
                    if !is_listed {
                        <Button label={say::DRAW_OTHERS_AT_RANDOM} icon="shuffle"
                            on_click={room.bind(|room, ()| room.adjust(|it| it.seed = it.seed.wrapping_add(1)))} />
                    } else if count > 1 {
                        <Pager item={say::PAGE_2} {index} {count} {on_change} ends=true
                            label={say::of(&(index + 1), &count)} />
                    }
                </div>
                <Gallery {puzzle} {metric} {scrambles} />
            }
        </Card>
    }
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
        html! {
            <li>
                {decoration(&Net::new(&position, &skin).picture())}
                <p class="code">{if moves.is_empty() { say::SOLVED } else { &moves }}</p>
                <LinkButton label={say::OPEN_IN_SOLVE} href={Screen::Solve.route(puzzle.name(), said)} />
            </li>
        }
    };
    html! { <ul class="gallery">{for scrambles.iter().map(item)}</ul> }
}
