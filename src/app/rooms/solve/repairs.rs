//! Why some stickers are impossible, and the small changes that would mend them.

use solve::messages::{Reply, Request};
use solve::{Entry, likeliest_first};
use twisty::painting::Repair;
use twisty::{Painting, PieceKind};
use yew::prelude::*;

use super::controller::Controller;
use super::preview::Obstacle;
use crate::ui::{Alert, Button, Disclosure, Note};
use crate::wording::solve as say;
use crate::worker::use_job;

#[derive(PartialEq, Properties)]
pub(super) struct RepairsProps {
    pub(super) room: Controller,
    /// Hears which stickers the likeliest repair would change.
    pub(super) on_likeliest: Callback<Vec<usize>>,
}

#[component]
pub(super) fn Repairs(RepairsProps { room, on_likeliest }: &RepairsProps) -> Html {
    let (report, painting) = match &room.preview.obstacle {
        Some(Obstacle::Impossible { report, painting, .. }) => (Some(report), painting),
        _ => (None, &room.case.painting),
    };
    let job = use_job();
    let found = use_state(|| None::<(Painting, Vec<Repair>)>);
    let (search, on_found) = (job.clone(), found.setter());
    let (palette, on_likeliest) = (room.palette.clone(), on_likeliest.clone());
    use_effect_with(painting.clone(), move |painting| {
        let painting = painting.clone();
        search.start(Request::Repairs(painting.clone()), move |reply| {
            if let Reply::Repairs(mut repairs) = reply {
                likeliest_first(&mut repairs, &painting, &palette);
                let likeliest = if are_as_likely(&painting, &repairs) { repairs.len() } else { 1 };
                on_likeliest
                    .emit(repairs.iter().take(likeliest).flat_map(|it| it.stickers()).collect());
                on_found.set(Some((painting.clone(), repairs)));
            }
        });
    });
    html! {
        <>
            <Alert message={report} />
            if let Some((_, repairs)) = found.as_ref().filter(|(asked, _)| asked == painting) {
                {offer(room, painting, repairs)}
            } else {
                {job.view()}
            }
        </>
    }
}

/// Nothing tells which of a big cube's look-alike centres is the wrong one.
fn are_as_likely(painting: &Painting, repairs: &[Repair]) -> bool {
    let puzzle = painting.puzzle();
    let is_centre = |at: usize| puzzle.pieces[puzzle.stickers[at].piece].kind == PieceKind::Centre;
    puzzle.kind.is_big_cube() && repairs.iter().flat_map(|repair| repair.stickers()).all(is_centre)
}

fn offer(room: &Controller, painting: &Painting, repairs: &[Repair]) -> Html {
    let button = |&repair: &Repair| {
        let repaired = painting.repaired(repair);
        let on_click = room.on_change(move |case, ()| {
            (case.entry, case.painting) = (Entry::Stickers, repaired.clone());
        });
        html! { <Button label={describe(room, painting, repair)} class="repair" {on_click} /> }
    };
    let Some((likeliest, others)) = repairs.split_first() else {
        return html! {
            <Note message={say::NO_CHANGE_ONE} />
        };
    };
    let summary = match are_as_likely(painting, repairs) {
        true => say::repairs_as_likely(&others.len()),
        false => say::less_likely_repairs(&others.len()),
    };
    html! {
        <div class="stack tight">
            <p class="small">{say::WOULD_MEND_TAKE}</p>
            {button(likeliest)}
            if !others.is_empty() {
                <Disclosure {summary}>
                    {for others.iter().map(button)}
                </Disclosure>
            }
        </div>
    }
}

fn describe(room: &Controller, painting: &Painting, repair: Repair) -> String {
    let place = |sticker| painting.puzzle().sticker_words(sticker);
    let name = |colour: u8| room.palette.name(colour.into());
    let colour_at = |sticker: usize| painting.colours()[sticker].map(name).unwrap_or_default();
    match repair {
        Repair::Recolour { sticker, colour } => {
            say::make_the_not(&place(sticker), &name(colour), &colour_at(sticker))
        }
        Repair::Swap(first, second) => {
            let [first, second] =
                [first, second].map(|at| format!("{} ({})", place(at), colour_at(at)));
            say::swap_the_with_the(&first, &second)
        }
    }
}
