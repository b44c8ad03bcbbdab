//! The sheet of stickers for a real cube.

use draw::shapes::Picture;
use tartan::state::STICKER_WIDTHS;
use twisty::PuzzleKind;
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::{ColourEditor, svg};
use crate::store::Bind;
use crate::ui::{self, Button, Card, Disclosure, ShareButton, Slider};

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
            <Card heading="Make your own">
                <p>
                    {"Print this sheet on sticky paper at 100%, on A4 or US Letter. Measure one \
                      sticker of your cube first: about 15.5 mm suits a cube of 56 or 57 mm."}
                </p>
                <Slider label="Sticker width" meaning={format!("{} mm", millimetres(room))}
                    range={STICKER_WIDTHS} value={room.state.sticker_width}
                    on_input={room.saved.on_amend(|state, width| state.sticker_width = width)} />
                <div class="row">
                    <Button label="Print" icon="print" class="primary" on_click={print} />
                    <Button label="Save as SVG" icon="download" on_click={save} />
                    <ShareButton link={room.state.bind(|state, ()| state.link())} />
                </div>
                <Disclosure summary="Colours, and letters for a black and white printer">
                    <ColourEditor kind={PuzzleKind::Tartan} />
                </Disclosure>
            </Card>
        </div>
    }
}
