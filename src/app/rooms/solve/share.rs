//! Sending a case on: as a link, a picture, a sticker string, or to Twizzle.

use draw::puzzle::{Net, NetLayout};
use solve::{sticker_string, twizzle_link};
use twisty::Turn;
use yew::prelude::*;

use super::Desk;
use crate::ui;

pub(super) fn button(desk: &Desk, solution: Option<&[Turn]>) -> Html {
    let (desk, solution) = (desk.clone(), solution.map(<[Turn]>::to_vec));
    ui::share_button_with("Share", move || {
        (desk.case().link(), exports(&desk, solution.as_deref()))
    })
    .view()
}

fn exports(desk: &Desk, solution: Option<&[Turn]>) -> Html {
    let shown = desk.shown.clone();
    let svg = cloned!([shown], move || Net {
        layout: NetLayout::Strip,
        ..Net::new(&shown.drawn, &shown.skin)
    }
    .picture()
    .to_svg());
    let mut exports = vec![ui::picture_buttons(desk.kind().name(), svg)];
    if let Some((position, pattern)) = shown.task() {
        let stickers = sticker_string(position);
        exports.push(ui::copy_button("Copy stickers", move || stickers.clone()).view());
        // Twizzle takes only moves, so a painted position needs its solution to get there.
        let scramble = shown.sequence.as_ref().and_then(|sequence| sequence.turns().ok());
        if scramble.is_some() || (solution.is_some() && pattern.is_none()) {
            let link = twizzle_link(desk.kind(), scramble.as_deref(), solution.unwrap_or_default());
            exports.push(ui::link_button("Open in Twizzle", &link));
        }
    }
    Html::from_iter(exports)
}
