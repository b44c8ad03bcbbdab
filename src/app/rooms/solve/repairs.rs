//! Why some stickers are impossible, and the small changes that would mend them.

use solve::Entry;
use solve::messages::{Reply, Request};
use twisty::Painting;
use twisty::painting::Repair;
use yew::prelude::*;

use super::Desk;
use super::shown::Trouble;
use crate::ui;
use crate::worker::use_job;

#[derive(PartialEq, Properties)]
pub(super) struct RepairsProps {
    pub(super) desk: Desk,
}

#[component]
pub(super) fn Repairs(RepairsProps { desk }: &RepairsProps) -> Html {
    let (message, painting) = match &desk.shown.trouble {
        Some(Trouble::Impossible { message, painting, .. }) => (message.as_str(), painting),
        _ => ("", &desk.case().painting),
    };
    let job = use_job();
    let found = use_state(|| None::<(Painting, Vec<Repair>)>);
    let on_found = found.setter();
    use_effect_with(
        painting.clone(),
        cloned!([job], move |painting: &Painting| {
            let painting = painting.clone();
            job.start(Request::Repairs(painting.clone()), move |reply| {
                if let Reply::Repairs(repairs) = reply {
                    on_found.set(Some((painting.clone(), repairs)));
                }
            });
        }),
    );
    let offer = match found.as_ref().filter(|(asked, _)| asked == painting) {
        Some((_, repairs)) => offer(desk, painting, repairs),
        None => job.view(),
    };
    Html::from_iter([ui::alert(message), offer])
}

fn offer(desk: &Desk, painting: &Painting, repairs: &[Repair]) -> Html {
    let button = |&repair: &Repair| {
        let repaired = painting.repaired(repair);
        let apply =
            cloned!([desk], move || desk.change(None, |case| (case.entry, case.painting) =
                (Entry::Stickers, repaired.clone())));
        ui::button(&describe(desk, painting, repair), apply).class("repair").view()
    };
    let buttons = ui::group("stack", repairs.iter().map(button).collect::<Vec<_>>());
    match repairs.len() {
        0 => ui::note(
            "No change of one sticker, or swap of two, mends this. Check the stickers against \
             your puzzle. If they all match, it has been taken apart and put together wrongly.",
        ),
        1 => Html::from_iter([
            ui::paragraph("One small change would mend it. Does it match your puzzle?"),
            buttons,
        ]),
        2..=4 => Html::from_iter([
            ui::paragraph("Each of these would mend it. Take the one that matches your puzzle."),
            buttons,
        ]),
        count => {
            ui::disclosure(&format!("{count} small changes would mend it: find yours"), buttons)
        }
    }
}

fn describe(desk: &Desk, painting: &Painting, repair: Repair) -> String {
    let place = |sticker| painting.puzzle().sticker_words(sticker);
    let colour_at = |sticker: usize| {
        painting.colours()[sticker]
            .map(|colour| desk.palette.name(colour.into()))
            .unwrap_or_default()
    };
    match repair {
        Repair::Recolour { sticker, colour } => {
            format!(
                "Make the {} {}, not {}",
                place(sticker),
                desk.palette.name(colour.into()),
                colour_at(sticker)
            )
        }
        Repair::Swap(first, second) => {
            format!(
                "Swap the {} ({}) with the {} ({})",
                place(first),
                colour_at(first),
                place(second),
                colour_at(second)
            )
        }
    }
}
