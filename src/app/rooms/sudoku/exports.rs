//! Printing a puzzle, its answer and its stickers, and saving them as files.

use std::rc::Rc;

use draw::shapes::Picture;
use sudoku::pictures::{Looks, answer_page, puzzle_page, sticker_page};
use sudoku::{Puzzle, Solution, text};
use yew::prelude::*;

use super::local::use_local;
use crate::puzzle::svg;
use crate::ui;

/// The widths in millimetres of the cubes that stickers are offered for, and the commonest.
const CUBE_SIZES: std::ops::RangeInclusive<usize> = 55..=70;
const USUAL_CUBE_SIZE: usize = 62;

#[derive(Clone, PartialEq, Properties)]
pub(super) struct ExportProps {
    puzzle: Puzzle,
    solution: Option<Solution>,
}

/// A button for the exports. With the solution, they include the answer and the underlining.
pub(super) fn button(puzzle: &Puzzle, solution: Option<&Solution>) -> Html {
    let props = ExportProps { puzzle: puzzle.clone(), solution: solution.cloned() };
    let open = move || ui::dialog("Print or save", html! { <Exports ..props.clone() /> });
    ui::button("Print or save", open).icon("print").view()
}

#[derive(Default)]
struct Options {
    cube_size: Option<usize>,
    underlines: bool,
}

#[component]
fn Exports(ExportProps { puzzle, solution }: &ExportProps) -> Html {
    let options = use_local::<Options>();
    let Options { cube_size, underlines } = *options.get();
    let size = cube_size.unwrap_or(USUAL_CUBE_SIZE);
    let mut looks = Looks::of(&puzzle.cube);
    let route = solution.as_ref().and_then(|solution| puzzle.cube.route(solution));
    route.iter().filter(|_| underlines).for_each(|route| looks.underline(route));
    let mut parts = vec![row("Puzzle", puzzle_page(puzzle, &looks), Some(text::write(puzzle)))];
    if let Some(solution) = solution {
        let letters = solution.letters(puzzle.order, &puzzle.alphabet);
        let net = format!("letters: {letters}\n\n{}", text::write_solution(solution));
        parts.push(row("Answer", answer_page(puzzle, solution), Some(net)));
    }
    parts.push(row("Stickers", sticker_page(&looks, size as u8), None));
    let resize = cloned!([options], move |size| options.change(|to| to.cube_size = Some(size)));
    parts.push(ui::slider(
        "Width of the real cube",
        &format!("{size} mm"),
        CUBE_SIZES,
        size,
        resize,
    ));
    if route.is_some() {
        let underline = move |wanted| options.change(|to| to.underlines = wanted);
        parts.push(ui::checkbox("Underline 6, 8 and 9 (easier)", underlines, underline));
    }
    ui::group("stack", parts)
}

fn row(name: &'static str, page: Picture, text: Option<String>) -> Html {
    let page = Rc::new(page);
    let file = move |ending| ["sudorubikube-", &name.to_ascii_lowercase(), ending].concat();
    let print = cloned!([page], move || ui::print(ui::group("sudoku-page", [svg(&page)])));
    let save = move || ui::download_svg(&file(".svg"), &page.to_svg_in_millimetres());
    let mut buttons = vec![
        ui::button("Print", print).icon("print").view(),
        ui::button("SVG", save).icon("download").view(),
    ];
    buttons.extend(text.map(|text| {
        ui::button("Text", move || ui::download_text(&file(".txt"), &text)).icon("download").view()
    }));
    ui::element("fieldset", "field", [ui::text("legend", "", name), ui::group("row", buttons)])
}
