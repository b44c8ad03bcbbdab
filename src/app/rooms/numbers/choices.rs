//! The controls at the head of each section.

use twisty::{Metric, PuzzleKind};
use yew::prelude::*;

use super::controller::Controller;
use crate::store::Bind;
use crate::ui::{Button, Checkbox, ChoiceProps, Segmented, Select, ShareButton};
use crate::wording::numbers as say;

/// A menu of some puzzles.
pub(super) fn puzzle_menu(
    puzzles: impl IntoIterator<Item = PuzzleKind>,
    chosen: PuzzleKind,
    on_choice: &Callback<PuzzleKind>,
) -> Html {
    html! { <Select ..choice(puzzles.into_iter().collect(), chosen, on_choice) /> }
}

/// A bar of a few puzzles, of which none need be chosen.
pub(super) fn puzzle_bar(
    puzzles: Vec<PuzzleKind>,
    chosen: PuzzleKind,
    on_choice: &Callback<PuzzleKind>,
) -> Html {
    html! { <Segmented ..choice(puzzles, chosen, on_choice) /> }
}

fn choice(
    puzzles: Vec<PuzzleKind>,
    chosen: PuzzleKind,
    on_choice: &Callback<PuzzleKind>,
) -> ChoiceProps {
    let options: Vec<_> = puzzles.iter().map(|puzzle| puzzle.title()).collect();
    let chosen = puzzles.iter().take_while(|&&puzzle| puzzle != chosen).count();
    let on_choice = on_choice.reform(move |index: usize| puzzles[index]);
    yew::props! { ChoiceProps { label: say::PUZZLE, options, chosen, on_choice } }
}

pub(super) fn metric_bar(room: &Controller, options: [&str; 2]) -> Html {
    let chosen = room.state().selection().metric as usize;
    let on_choice = room.on_choose(|selection, index: usize| selection.metric = Metric::ALL[index]);
    html! { <Segmented label={say::ONE_MOVE_IS} {options} {chosen} {on_choice} /> }
}

/// A switch for the tips, if the puzzle has any.
pub(super) fn tips_switch(room: &Controller) -> Html {
    html! {
        if numbers::has_tips(room.state().selection().puzzle) {
            <Checkbox label={say::WITH_TIPS} checked={room.state().has_tips()}
                on_change={room.on_choose(|selection, tips| selection.tips = tips)} />
        }
    }
}

/// The section's choices, and buttons that show them to others.
pub(super) fn toolbar(room: &Controller, choices: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="row end choices">
            {for choices}
            <div class="row audience">
                <Button label={say::FULL_SCREEN} icon="eye" class="project"
                    on_click={|()| toggle_full_screen()} />
                <ShareButton link={room.bind(|room, ()| room.state().selection().link())} />
            </div>
        </div>
    }
}

fn toggle_full_screen() {
    let document = gloo::utils::document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if let Ok(Some(room)) = document.query_selector(".numbers") {
        // A browser that refuses leaves the room as it is, which is all that could be done.
        let _ = room.request_fullscreen();
    }
}
