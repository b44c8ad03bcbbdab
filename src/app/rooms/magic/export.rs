//! The cube on show as a picture, a table, text or paper.

use std::rc::Rc;

use draw::shapes::Picture;
use magic::messages::CheckedCube;
use magic::pictures::{Scene, Window, gather};
use magic::state::Appearance;
use magic::{Family, text};
use yew::prelude::*;

use super::lines::addition;
use super::verdict::verdict;
use crate::puzzle::svg;
use crate::store::Bind;
use crate::ui::{self, Button, CopyButton};
use crate::wording::magic as say;

pub(super) fn view(checked: &Rc<CheckedCube>, appearance: Appearance) -> Html {
    let save_csv =
        checked.bind(|it, ()| ui::download_csv("magic-cube.csv", &text::write_csv(&it.cube)));
    html! {
        <div class="row no-print">
            <Button label="SVG" icon="download" on_click={checked.bind(move |it, ()| save_svg(it, appearance))} />
            <Button label="CSV" icon="download" on_click={save_csv} />
            <CopyButton label={say::COPY} text={checked.bind(|it, ()| text::write(&it.cube))} />
            <Button label={say::PRINT} icon="print" on_click={checked.bind(move |it, ()| print(it, appearance))} />
        </div>
    }
}

/// Every slice, whole. Of a cube too large for that, the slice on show.
fn slices(checked: &CheckedCube, appearance: Appearance) -> Vec<Picture> {
    let (scene, order) = (Scene::new(checked, appearance), checked.cube.order());
    let shown = scene.axis.place(scene.focus())[0];
    let slices = if order <= Window::LARGEST { 0..order } else { shown..shown + 1 };
    slices.map(|slice| scene.slice(slice, Window::whole(order), &scene.slice_name(slice))).collect()
}

fn save_svg(checked: &CheckedCube, appearance: Appearance) {
    let CheckedCube { title, cube, sums, .. } = checked;
    let order = cube.order();
    let heading = say::magic_sum(&title, &sums.class(order).name(), &sums.magic);
    let columns = if order <= 5 { order } else { (order - 1).isqrt() + 1 };
    ui::download_svg(
        "magic-cube.svg",
        &gather(&heading, slices(checked, appearance), columns).to_svg(),
    );
}

fn print(checked: &CheckedCube, appearance: Appearance) {
    let class = match checked.cube.order() {
        ..=4 => "magic-slices",
        5..=10 => "magic-slices wide",
        _ => "stack",
    };
    ui::print(html! {
        <div class="stack magic">
            {verdict(checked)}
            <div {class}>{for slices(checked, appearance).iter().map(svg)}</div>
            <ul>
                for line in Family::SpaceDiagonal.lines(checked.cube.order()) {
                    <li>{addition(checked, line)}</li>
                }
            </ul>
        </div>
    });
}
