//! The sheet of stickers for a real cube.

use draw::shapes::Picture;
use tartan::state::STICKER_WIDTHS;
use twisty::PuzzleKind;
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::{ColourEditor, svg};
use crate::store::Bind;
use crate::ui::{self, Button, Card, Disclosure, ShareButton, Slider};
use crate::wording::tartan as say;

fn millimetres(room: &Controller) -> f32 {
    room.state.sticker_width as f32 / 2.0
}

fn sheet(room: &Controller) -> Picture {
    tartan::pictures::sheet(millimetres(room), &room.hues)
}

pub(super) fn view(room: &Controller) -> Html {
    let print = room.bind(|room, ()| {
        ui::print(html! { <div class="tartan-true-size">{svg(&sheet(room))}</div> });
    });
    let save = room.bind(|room, ()| {
        ui::download_svg("tartan-stickers.svg", &sheet(room).to_svg_in_millimetres());
    });
    html! {
        <div class="workbench">
            <div class="tartan-sheet">{svg(&sheet(room))}</div>
            <Card heading={say::MAKE_YOUR_OWN}>
                <p>
                    {say::PRINT_SHEET_STICKY}
                </p>
                <Slider label={say::STICKER_WIDTH} meaning={say::mm(&millimetres(room))}
                    range={STICKER_WIDTHS} value={room.state.sticker_width}
                    on_input={room.saved.on_amend(|state, width| state.sticker_width = width)} />
                <div class="row">
                    <Button label={say::PRINT} icon="print" class="primary" on_click={print} />
                    <Button label={say::SAVE_AS_SVG} icon="download" on_click={save} />
                    <ShareButton link={room.state.bind(|state, ()| state.link())} />
                </div>
                <Disclosure summary={say::COLOURS_LETTERS_BLACK}>
                    <ColourEditor kind={PuzzleKind::Tartan} />
                </Disclosure>
            </Card>
        </div>
    }
}
