//! The cube on show as a picture, a table, text or paper.

use std::rc::Rc;

use draw::shapes::Picture;
use magic::messages::Exhibit;
use magic::pictures::{Window, gather};
use magic::state::{Look, csv};
use magic::{Family, text};
use yew::prelude::*;

use super::desk::Desk;
use super::exhibit::{scene, verdict};
use super::lines::addition;
use crate::puzzle::svg;
use crate::ui;

pub(super) fn view(desk: &Desk, exhibit: &Rc<Exhibit>) -> Html {
    let look = desk.view().look;
    let button = |label, icon, action: fn(&Exhibit, Look)| {
        let exhibit = Rc::clone(exhibit);
        ui::button(label, move || action(&exhibit, look)).icon(icon).view()
    };
    let copy = ui::copy_button("Copy", cloned!([exhibit], move || text::write(&exhibit.cube)));
    let buttons = [
        button("SVG", "download", save_svg),
        button("CSV", "download", |exhibit, _| {
            ui::download_csv("magic-cube.csv", &csv(&exhibit.cube))
        }),
        copy.view(),
        button("Print", "print", print),
    ];
    ui::group("row no-print", buttons)
}

/// Every slice, whole. Of a cube too large for that, the slice on show.
fn slices(exhibit: &Exhibit, look: Look) -> Vec<Picture> {
    let (scene, order) = (scene(exhibit, look), exhibit.cube.order());
    let shown = scene.axis.place(scene.focus())[0];
    let slices = if order <= Window::LARGEST { 0..order } else { shown..shown + 1 };
    slices.map(|slice| scene.slice(slice, Window::whole(order), &scene.slice_name(slice))).collect()
}

fn save_svg(exhibit: &Exhibit, look: Look) {
    let Exhibit { title, cube, sums, .. } = exhibit;
    let order = cube.order();
    let heading = format!("{title}: {}, magic sum {}", sums.class(order).name(), sums.magic);
    let columns = if order <= 5 { order } else { (order - 1).isqrt() + 1 };
    ui::download_svg("magic-cube.svg", &gather(&heading, slices(exhibit, look), columns).to_svg());
}

fn print(exhibit: &Exhibit, look: Look) {
    let class = match exhibit.cube.order() {
        ..=4 => "magic-slices",
        5..=10 => "magic-slices wide",
        _ => "stack",
    };
    let slices: Vec<_> = slices(exhibit, look).iter().map(svg).collect();
    let diagonals = Family::SpaceDiagonal.lines(exhibit.cube.order());
    let diagonals: Vec<_> =
        diagonals.map(|line| ui::text("li", "", &addition(exhibit, line))).collect();
    let parts = [verdict(exhibit), ui::group(class, slices), ui::element("ul", "", diagonals)];
    ui::print(ui::group("stack magic", parts));
}
