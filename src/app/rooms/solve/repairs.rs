//! Why some stickers are impossible, and the small changes that would mend them.

use solve::Entry;
use solve::messages::{Reply, Request};
use twisty::Painting;
use twisty::painting::Repair;
use yew::prelude::*;

use super::controller::Controller;
use super::preview::Obstacle;
use crate::ui::{Alert, Button, Disclosure, Note};
use crate::worker::use_job;

#[derive(PartialEq, Properties)]
pub(super) struct RepairsProps {
    pub(super) room: Controller,
}

#[component]
pub(super) fn Repairs(RepairsProps { room }: &RepairsProps) -> Html {
    let (report, painting) = match &room.preview.obstacle {
        Some(Obstacle::Impossible { report, painting, .. }) => (Some(report), painting),
        _ => (None, &room.case.painting),
    };
    let job = use_job();
    let found = use_state(|| None::<(Painting, Vec<Repair>)>);
    let (search, on_found) = (job.clone(), found.setter());
    use_effect_with(painting.clone(), move |painting| {
        let painting = painting.clone();
        search.start(Request::Repairs(painting.clone()), move |reply| {
            if let Reply::Repairs(repairs) = reply {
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

fn offer(room: &Controller, painting: &Painting, repairs: &[Repair]) -> Html {
    let button = |&repair: &Repair| {
        let repaired = painting.repaired(repair);
        let on_click = room.on_change(move |case, ()| {
            (case.entry, case.painting) = (Entry::Stickers, repaired.clone());
        });
        html! { <Button label={describe(room, painting, repair)} class="repair" {on_click} /> }
    };
    let buttons = html! { <div class="stack">{for repairs.iter().map(button)}</div> };
    match repairs.len() {
        0 => html! {
            <Note message="No change of one sticker, or swap of two, mends this. Check the \
                stickers against your puzzle. If they all match, it has been taken apart and put \
                together wrongly." />
        },
        1 => html! {
            <><p>{"One small change would mend it. Does it match your puzzle?"}</p>{buttons}</>
        },
        2..=4 => html! {
            <>
                <p>{"Each of these would mend it. Take the one that matches your puzzle."}</p>
                {buttons}
            </>
        },
        count => html! {
            <Disclosure summary={format!("{count} small changes would mend it: find yours")}>
                {buttons}
            </Disclosure>
        },
    }
}

fn describe(room: &Controller, painting: &Painting, repair: Repair) -> String {
    let place = |sticker| painting.puzzle().sticker_words(sticker);
    let name = |colour: u8| room.palette.name(colour.into());
    let colour_at = |sticker: usize| painting.colours()[sticker].map(name).unwrap_or_default();
    match repair {
        Repair::Recolour { sticker, colour } => {
            format!("Make the {} {}, not {}", place(sticker), name(colour), colour_at(sticker))
        }
        Repair::Swap(first, second) => {
            let [first, second] =
                [first, second].map(|at| format!("{} ({})", place(at), colour_at(at)));
            format!("Swap the {first} with the {second}")
        }
    }
}
