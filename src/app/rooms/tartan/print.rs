//! The sheet of stickers for a real cube.

use std::rc::Rc;

use draw::shapes::{Picture, decimal};
use tartan::state::STICKER_WIDTHS;
use twisty::PuzzleKind;
use yew::prelude::*;

use super::desk::{Desk, colour_editor};
use crate::puzzle::svg;
use crate::ui;

fn millimetres(desk: &Desk) -> f32 {
    desk.work.sticker_width as f32 / 2.0
}

fn sheet(desk: &Desk) -> Picture {
    tartan::pictures::sheet(millimetres(desk), &desk.hues)
}

pub(super) fn view(desk: &Rc<Desk>) -> Html {
    let width = decimal(millimetres(desk), 1) + " mm";
    let on_width = desk.setting(|work, width| work.sticker_width = width);
    let print = desk.action(|desk| ui::print(ui::group("tartan-true-size", [svg(&sheet(desk))])));
    let save = desk.action(|desk| {
        ui::download_svg("tartan-stickers.svg", &sheet(desk).to_svg_in_millimetres())
    });
    let buttons = [
        ui::button("Print", print).icon("print").primary().view(),
        ui::button("Save as SVG", save).icon("download").view(),
        ui::share_button("Share", cloned!([desk], move || desk.work.link())).view(),
    ];
    let parts = [
        ui::paragraph(
            "Print this sheet on sticky paper at 100%, on A4 or US Letter. Measure one sticker \
             of your cube first: about 15.5 mm suits a cube of 56 or 57 mm.",
        ),
        ui::slider("Sticker width", &width, STICKER_WIDTHS, desk.work.sticker_width, on_width),
        ui::group("row", buttons),
        colour_editor("Colours, and letters for a black and white printer", PuzzleKind::Tartan),
    ];
    ui::group(
        "workbench",
        [ui::group("tartan-sheet", [svg(&sheet(desk))]), ui::card("Make your own", parts)],
    )
}
