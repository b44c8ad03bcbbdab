//! Drawing part of a pattern.

use draw::puzzle::NetLayout;
use tartan::pictures::Canvas;
use tartan::{Hue, PlaidError, puzzle};
use yew::prelude::*;

use super::controller::{Controller, Transient};
use crate::puzzle::{Surface, decoration};
use crate::store::Bind;
use crate::ui::{Button, Icon, Select};
use crate::wording::tartan as say;

const ZOOMS: [&str; 7] = [
    say::WHOLE_NET,
    say::UP_FACE,
    say::RIGHT_FACE,
    say::FRONT_FACE,
    say::DOWN_FACE,
    say::LEFT_FACE,
    say::BACK_FACE,
];

pub(super) fn view(room: &Controller, error: Option<&PlaidError>) -> Html {
    let Transient { brush, zoom, .. } = *room.transient.get();
    let mut canvas = Canvas {
        drawing: &room.state.drawing,
        layout: zoom.checked_sub(1).map_or(NetLayout::Cross, NetLayout::Face),
        faults: error.map_or(&[], |error| &error.places),
        cursor: None,
    };
    let targets = canvas.targets();
    canvas.cursor = room.picker.cursor(&targets, None);
    let on_press = room.bind(move |room, place: usize| {
        room.edit(|state| state.drawing[place] = Hue::ALL.get(brush).copied());
    });
    let spoken = canvas.cursor.map(|square| describe(room, square)).unwrap_or_default();
    let picture = canvas.picture(&room.hues);
    let surface = Surface { picture, targets, spoken, on_pick: None, on_press: Some(on_press) };
    let clear = room.bind(|room, ()| room.edit(|state| state.drawing.fill(None)));
    html! {
        <div class="stack">
            <p class="muted small">{say::COLOUR_SOME_SQUARES}</p>
            {brushes(room, brush)}
            <div class={if zoom == 0 { "net" } else { "net one-face" }}>
                {room.picker.view(surface, canvas.cursor)}
            </div>
            <div class="row end">
                <Select label={say::DRAW_ON} options={ZOOMS} chosen={zoom}
                    on_choice={room.transient.on(|transient, zoom| transient.zoom = zoom)} />
                <Button label={say::CLEAR} on_click={clear} />
                {room.saved.undo_buttons()}
            </div>
        </div>
    }
}

fn brushes(room: &Controller, chosen: usize) -> Html {
    let mut swatches = room.hues.clone();
    swatches.symbols = false;
    html! {
        <div class="tartan-brushes">
            for brush in 0..=Hue::ALL.len() {
                <button type="button" aria-pressed={(brush == chosen).to_string()}
                    onclick={room.transient.on(move |transient, _| transient.brush = brush)}>
                    if let Some(hue) = Hue::ALL.get(brush) {
                        {decoration(&swatches.swatch(brush))}
                        {format!("{} {}", hue.letter(), room.hues.name(brush))}
                    } else {
                        <Icon name="delete" />{"erase"}
                    }
                </button>
            }
        </div>
    }
}

fn describe(room: &Controller, square: usize) -> String {
    let corner = [say::TOP_LEFT, say::TOP_RIGHT, say::BOTTOM_RIGHT, say::BOTTOM_LEFT][square % 4];
    let colour =
        room.state.drawing[square].map_or("blank".to_owned(), |hue| room.hues.name(hue as usize));
    say::square_of_facelet(&corner, &puzzle().sticker_words(square / 4), &colour)
}
