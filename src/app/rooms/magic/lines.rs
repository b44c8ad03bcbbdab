//! Lines with their sums, to choose from: all of a small cube's, and those through one cell.

use magic::messages::CheckedCube;
use magic::pictures::Scene;
use magic::{Family, Line};
use yew::prelude::*;

use super::controller::Controller;
use super::slices::LARGEST_WHOLE;
use super::tiles::{Tile, tiles};
use crate::store::Bind;
use crate::wording::magic as say;

/// Up to this order every unbroken line is listed.
const LARGEST_LISTED: usize = 5;
const MOST_FAILING: usize = 60;
/// A longer sum is cut short in the middle.
const MOST_TERMS: usize = 9;

pub(super) fn view(room: &Controller, checked: &CheckedCube, scene: &Scene) -> Html {
    let order = checked.cube.order();
    let unbroken = [Family::SpaceDiagonal, Family::PlaneDiagonal, Family::Straight];
    let listed = &unbroken[..if order <= LARGEST_LISTED { 3 } else { 1 }];
    let failures = |family: Family| family.size(order) - checked.sums.correct(family);
    let through = scene.cell.map(|cell| {
        chips(room, checked, scene, say::LINES_THROUGH_THIS_CELL, Line::through(order, cell), false)
    });
    let lit = scene.lit.filter(|family| !listed.contains(family) && failures(*family) > 0);
    let failing = lit.map(|family| {
        let label = match (failures(family), family.name()) {
            (1, name) => say::of_the_1_fails(&name),
            (count @ ..=MOST_FAILING, name) => say::the_failing(&count, &name),
            (count, name) => say::the_first_of_failing(&MOST_FAILING, &count, &name),
        };
        chips(room, checked, scene, &label, scene.lit_lines().take(MOST_FAILING), false)
    });
    let whole = |&family: &Family| {
        let (size, name) = (family.size(order), family.name());
        let label = match failures(family) {
            0 => say::the_are_all_correct(&size, &name),
            1 => say::of_the_1_fails_2(&size, &name),
            count if count == size => say::the_all_fail(&size, &name),
            count => say::of_the_fail(&size, &name, &count),
        };
        chips(room, checked, scene, &label, family.lines(order), family != Family::SpaceDiagonal)
    };
    html! { <div class="stack tight magic-lines">{through}{failing}{for listed.iter().map(whole)}</div> }
}

/// The selected cell and line in words.
pub(super) fn selection(checked: &CheckedCube, scene: &Scene) -> Html {
    let cube = &checked.cube;
    let mut words = Vec::new();
    if let Some(cell) = scene.cell {
        let [plane, row, column] = cell.map(|coordinate| coordinate + 1);
        words.push(say::plane_row_column_holds(&plane, &row, &column, &(cube[cell])));
    }
    words.extend(scene.line.map(|line| addition(checked, line)));
    if words.is_empty() {
        words.push(say::SELECT_CELL_LINE.to_owned());
    }
    html! { <p class="note" aria-live="polite" data-testid="selection">{words.join(" ")}</p> }
}

/// A line's name, its numbers and their sum.
pub(super) fn addition(checked: &CheckedCube, line: Line) -> String {
    let mut terms: Vec<_> = line.cells().map(|cell| checked.cube[cell].to_string()).collect();
    if terms.len() > MOST_TERMS {
        terms[3] = "…".to_owned();
        terms.drain(4..terms.len() - 1);
    }
    let verdict = match checked.sums.fails(line) {
        true => say::not(&checked.sums.magic),
        false => String::new(),
    };
    format!("{}: {} = {}{verdict}.", line.name(), terms.join(" + "), line.sum(&checked.cube))
}

/// If they are `coded`, the lines are all of a kind, so each shows its place instead.
fn chips(
    room: &Controller,
    checked: &CheckedCube,
    scene: &Scene,
    label: &str,
    lines: impl Iterator<Item = Line>,
    coded: bool,
) -> Html {
    let chip = |line: Line| {
        let (sum, fails) = (line.sum(&checked.cube).to_string(), checked.sums.fails(line));
        let (class, mark, verdict) =
            if fails { ("failing", "✗ ", ", wrong") } else { ("", "", "") };
        let caption = if coded { line.code() } else { line.kind().to_owned() };
        let content = html! { <><strong>{mark}{&sum}</strong><small>{caption}</small></> };
        let name = [&line.name(), ": ", &sum, verdict].concat();
        Tile { id: line.number(), name, class, content }
    };
    let (order, cell) = (checked.cube.order(), scene.cell);
    let choose = room.bind(move |room, number| {
        // A view of part of a cube follows the selected cell, which must then give way to the line.
        let keeps_cell = order <= LARGEST_WHOLE
            || Line::new(order, number).zip(cell).is_some_and(|(line, cell)| line.contains(cell));
        room.saved.amend(|state| {
            state.appearance.line = Some(number);
            state.appearance.cell = state.appearance.cell.filter(|_| keeps_cell);
        });
    });
    let class = if coded { "magic-chips coded" } else { "magic-chips" };
    tiles(label, class, lines.map(chip), scene.line.map(Line::number), &choose)
}
