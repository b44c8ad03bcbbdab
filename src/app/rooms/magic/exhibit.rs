//! The cube on show, under every tab: its verdict, its two views and its lines.

use magic::messages::Exhibit;
use magic::pictures::Scene;
use magic::state::{Light, Look};
use magic::{Axis, Class, Family, Line};
use yew::prelude::*;

use super::desk::Desk;
use super::solid::Solid;
use super::tiles::{menu, numbered_menu};
use super::{export, lines, slices};
use crate::ui;

const LIGHTS: [&str; 7] = [
    "Those that matter",
    "None",
    "Rows, columns, pillars",
    "Plane diagonals",
    "Space diagonals",
    "Broken plane diagonals",
    "Broken space diagonals",
];

pub(super) fn scene(exhibit: &Exhibit, look: Look) -> Scene<'_> {
    let Exhibit { cube, sums, .. } = exhibit;
    let order = cube.order();
    let lit = match look.light {
        Light::Off => None,
        Light::Family(family) => Some(family),
        Light::Automatic => Class::Simple
            .families()
            .iter()
            .copied()
            .find(|&family| sums.correct(family) < family.size(order)),
    };
    let cell =
        look.cell.filter(|&position| position < order.pow(3)).map(|position| cube.cell(position));
    let line = look.line.and_then(|number| Line::new(order, number));
    Scene { cube, sums: Some(sums), axis: look.axis, cell, line, lit }
}

pub(super) fn view(desk: &Desk) -> Html {
    let Some(exhibit) = desk.exhibit() else { return Html::default() };
    let look = desk.view().look;
    let scene = scene(&exhibit, look);
    let on_cell = cloned!([desk, exhibit], move |position: u32| {
        slices::select(&desk, &exhibit.cube, Some(position as usize));
    });
    let on_apart = desk.adjuster(|view, apart| view.look.apart = apart);
    let solid = html! { <Solid exhibit={&exhibit} {look} {on_cell} {on_apart} /> };
    let flat = [
        slices::view(desk, &scene),
        lines::selection(&exhibit, &scene),
        lines::view(desk, &exhibit, &scene),
    ];
    let is_large = exhibit.cube.order() > slices::LARGEST_WHOLE;
    let layout = if is_large { "magic-views large" } else { "magic-views" };
    let views = ui::group(layout, [ui::group("stack", flat), solid]);
    let parts = [verdict(&exhibit), controls(desk, &exhibit), views, export::view(desk, &exhibit)];
    ui::element("section", if desk.is_waiting() { "card magic-stale" } else { "card" }, parts)
}

/// The class and the magic sum, beside the counts that they rest on.
pub(super) fn verdict(exhibit: &Exhibit) -> Html {
    let Exhibit { title, origin, cube, sums, normal, facts, .. } = exhibit;
    let order = cube.order();
    let stats = [
        ui::stat(
            sums.class(order).name(),
            if *normal { "class" } else { "class, by its lines alone" },
        ),
        ui::stat(&sums.magic.to_string(), "magic sum"),
        ui::stat(&order.to_string(), "order"),
    ];
    let row = |family: Family| {
        let (correct, size) = (sums.correct(family), family.size(order));
        let (class, mark) = if correct == size { ("badge good", '✓') } else { ("badge", '✗') };
        vec![family.name().into(), ui::text("span", class, &format!("{mark} {correct} of {size}"))]
    };
    let words = [
        ui::text("h2", "", title),
        ui::group("stats", stats),
        ui::text("p", "muted", origin),
        ui::paragraph(&facts.join(" ")),
    ];
    let rows = Family::ALL.into_iter().map(row).collect();
    let counts = ui::table(
        "Lines with the magic sum, checked just now",
        "figures",
        &["Lines", "Correct"],
        rows,
    );
    ui::group("magic-verdict", [ui::group("stack tight", words), counts])
}

fn controls(desk: &Desk, exhibit: &Exhibit) -> Html {
    let (view, forms) = (desk.view(), &exhibit.forms);
    let reform = desk.adjuster(|view, form| view.form = form);
    let form = if view.form < forms.len() { view.form } else { 0 };
    let slice = desk.adjuster(|view, axis| view.look.axis = Axis::ALL[axis]);
    let light = desk.adjuster(|view, light| view.look.light = Light::ALL[light]);
    let axes = ["Planes", "Rows", "Columns"];
    let controls = [
        numbered_menu("Show", forms.len(), &|index| forms[index].clone(), form, reform),
        menu("Light failing lines", &LIGHTS, view.look.light.index(), light),
        ui::segmented("Slice by", &axes, view.look.axis as usize, move |axis| slice.emit(axis)),
    ];
    ui::group("magic-controls no-print", controls)
}
