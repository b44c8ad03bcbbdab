//! Drawing part of a pattern.

use std::rc::Rc;

use draw::puzzle::NetLayout;
use tartan::pictures::Canvas;
use tartan::{Hue, Refusal, puzzle};
use yew::prelude::*;

use super::desk::Desk;
use crate::puzzle::{Stroke, Surface, decoration};
use crate::ui;

pub(super) fn view(desk: &Rc<Desk>, refusal: Option<&Refusal>) -> Html {
    let (brush, zoom) = {
        let passing = desk.passing.borrow();
        (passing.brush, passing.zoom)
    };
    let mut canvas = Canvas {
        drawing: &desk.work.drawing,
        layout: zoom.checked_sub(1).map_or(NetLayout::Cross, NetLayout::Face),
        faults: refusal.map_or(&[], |refusal| &refusal.places),
        cursor: None,
    };
    let targets = canvas.targets();
    canvas.cursor = desk.picker.cursor(&targets, None);
    let on_paint = cloned!([desk], move |stroke: Stroke| {
        let paint = |work: &mut tartan::state::Work| {
            work.drawing[stroke.place] = Hue::ALL.get(brush).copied()
        };
        if stroke.continued { desk.amend(&paint) } else { desk.edit(&paint) }
    });
    let spoken = canvas.cursor.map(|square| describe(desk, square)).unwrap_or_default();
    let surface = Surface {
        picture: canvas.picture(&desk.hues),
        targets,
        spoken,
        on_pick: None,
        on_paint: Some(on_paint.into()),
    };

    let mut swatches = desk.hues.clone();
    swatches.symbols = false;
    let tool = |index: usize| {
        let (swatch, name) = match Hue::ALL.get(index) {
            Some(hue) => (
                decoration(&swatches.swatch(index)),
                format!("{} {}", hue.letter(), desk.hues.name(index)),
            ),
            None => (ui::icon("delete"), "erase".to_owned()),
        };
        let onclick = cloned!([desk], move |_| desk.note(&|passing| passing.brush = index));
        html! {
            <button type="button" aria-pressed={(brush == index).to_string()} {onclick}>
                {swatch}
                {name}
            </button>
        }
    };
    let on_zoom = desk.choice(|desk, zoom| desk.note(&|passing| passing.zoom = zoom));
    let clear = desk.action(|desk| desk.edit(&|work| work.drawing.fill(None)));
    let views =
        ["Whole net", "Up face", "Right face", "Front face", "Down face", "Left face", "Back face"];
    let tools = [
        ui::select("Draw on", &views, zoom, on_zoom),
        ui::button("Clear", clear).view(),
        desk.saved.undo_buttons(),
    ];
    let parts = [
        ui::text("p", "muted small", "Colour some squares, and the search fills in the rest."),
        ui::group("tartan-brushes", [0, 1, 2, 3, 4].map(tool)),
        ui::group(
            if zoom == 0 { "net" } else { "net one-face" },
            [desk.picker.view(surface, canvas.cursor)],
        ),
        ui::group("row end", tools),
    ];
    ui::group("stack", parts)
}

fn describe(desk: &Desk, square: usize) -> String {
    let corner = ["Top left", "Top right", "Bottom right", "Bottom left"][square % 4];
    let colour =
        desk.work.drawing[square].map_or("blank".to_owned(), |hue| desk.hues.name(hue as usize));
    format!("{corner} of the {}: {colour}", puzzle().sticker_words(square / 4))
}
