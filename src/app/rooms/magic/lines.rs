//! Lines with their sums, to choose from: all of a small cube's, and those through one cell.

use magic::messages::Exhibit;
use magic::pictures::Scene;
use magic::{Family, Line};
use yew::prelude::*;

use super::desk::Desk;
use super::slices::LARGEST_WHOLE;
use super::tiles::{Tile, tiles};
use crate::ui;

/// Up to this order every unbroken line is listed.
const LARGEST_LISTED: usize = 5;
const MOST_FAILING: usize = 60;
/// A longer sum is cut short in the middle.
const MOST_TERMS: usize = 9;

pub(super) fn view(desk: &Desk, exhibit: &Exhibit, scene: &Scene) -> Html {
    let order = exhibit.cube.order();
    let unbroken = [Family::SpaceDiagonal, Family::PlaneDiagonal, Family::Straight];
    let listed = &unbroken[..if order <= LARGEST_LISTED { 3 } else { 1 }];
    let failures = |family: Family| family.size(order) - exhibit.sums.correct(family);
    let through = scene.cell.map(|cell| {
        chips(
            desk,
            exhibit,
            scene,
            "Lines through this cell",
            &mut Line::through(order, cell),
            false,
        )
    });
    let mut groups = vec![through.unwrap_or_default()];
    if let Some(family) =
        scene.lit.filter(|family| !listed.contains(family) && failures(*family) > 0)
    {
        let (count, name) = (failures(family), family.name());
        let cut =
            if count > MOST_FAILING { format!("first {MOST_FAILING} of ") } else { String::new() };
        let label = format!("The {cut}{count} failing {name}");
        groups.push(chips(
            desk,
            exhibit,
            scene,
            &label,
            &mut scene.lit_lines().take(MOST_FAILING),
            false,
        ));
    }
    for &family in listed {
        let (size, name) = (family.size(order), family.name());
        let label = match failures(family) {
            0 => format!("The {size} {name} are all correct"),
            count if count == size => format!("The {size} {name} all fail"),
            count => format!(
                "Of the {size} {name}, {count} {}",
                if count == 1 { "fails" } else { "fail" }
            ),
        };
        groups.push(chips(
            desk,
            exhibit,
            scene,
            &label,
            &mut family.lines(order),
            family != Family::SpaceDiagonal,
        ));
    }
    ui::group("stack tight magic-lines", groups)
}

/// The selected cell and line in words.
pub(super) fn selection(exhibit: &Exhibit, scene: &Scene) -> Html {
    let cube = &exhibit.cube;
    let mut words = Vec::new();
    if let Some(cell) = scene.cell {
        let [plane, row, column] = cell.map(|coordinate| coordinate + 1);
        words.push(format!("Plane {plane}, row {row}, column {column} holds {}.", cube[cell]));
    }
    words.extend(scene.line.map(|line| addition(exhibit, line)));
    if words.is_empty() {
        words.push("Select a cell, or a line below, to see it in both views.".to_owned());
    }
    html! { <p class="note" aria-live="polite" data-testid="selection">{words.join(" ")}</p> }
}

/// A line's name, its numbers and their sum.
pub(super) fn addition(exhibit: &Exhibit, line: Line) -> String {
    let mut terms: Vec<_> = line.cells().map(|cell| exhibit.cube[cell].to_string()).collect();
    if terms.len() > MOST_TERMS {
        terms[3] = "…".to_owned();
        terms.drain(4..terms.len() - 1);
    }
    let verdict = match exhibit.sums.fails(line) {
        true => format!(", not {}", exhibit.sums.magic),
        false => String::new(),
    };
    format!("{}: {} = {}{verdict}.", line.name(), terms.join(" + "), line.sum(&exhibit.cube))
}

/// If they are `coded`, the lines are all of a kind, so each shows its place instead.
fn chips(
    desk: &Desk,
    exhibit: &Exhibit,
    scene: &Scene,
    label: &str,
    lines: &mut dyn Iterator<Item = Line>,
    coded: bool,
) -> Html {
    let chip = |line: Line| {
        let (sum, fails) = (line.sum(&exhibit.cube).to_string(), exhibit.sums.fails(line));
        let (class, mark, verdict) =
            if fails { ("failing", "✗ ", ", wrong") } else { ("", "", "") };
        let caption = if coded { line.code() } else { line.kind().to_owned() };
        let content =
            [ui::text("strong", "", &[mark, &sum].concat()), ui::text("small", "", &caption)];
        let name = [&line.name(), ": ", &sum, verdict].concat();
        Tile { id: line.number(), name, class, content: Html::from_iter(content) }
    };
    let (order, cell) = (exhibit.cube.order(), scene.cell);
    let choose = Callback::from(cloned!([desk], move |number| {
        // A view of part of a cube follows the selected cell, which must then give way to the line.
        let keeps_cell = order <= LARGEST_WHOLE
            || Line::new(order, number).zip(cell).is_some_and(|(line, cell)| line.contains(cell));
        desk.amend(&|view| {
            view.look.line = Some(number);
            view.look.cell = view.look.cell.filter(|_| keeps_cell);
        });
    }));
    let class = if coded { "magic-chips coded" } else { "magic-chips" };
    tiles(label, class, lines.map(chip).collect(), scene.line.map(Line::number), &choose)
}
