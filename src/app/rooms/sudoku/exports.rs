//! Printing a puzzle, its answer and its stickers, and saving them as files.

use draw::shapes::Picture;
use sudoku::pictures::{NetDrawing, answer_page, puzzle_page, sticker_page};
use sudoku::{Puzzle, Solution, text};
use yew::prelude::*;

use crate::puzzle::svg;
use crate::store::{Bind, use_store};
use crate::ui::{self, Button, Checkbox, Slider};
use crate::wording::sudoku as say;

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
    let on_click = move |()| ui::dialog(say::PRINT_OR_SAVE, html! { <Exports ..props.clone() /> });
    html! { <Button label={say::PRINT_OR_SAVE} icon="print" {on_click} /> }
}

#[component]
fn Exports(ExportProps { puzzle, solution }: &ExportProps) -> Html {
    let (cube_size, underlining) = (use_store(|| USUAL_CUBE_SIZE), use_store(|| false));
    let (size, underlines) = (*cube_size.get(), *underlining.get());
    let mut drawing = NetDrawing::of(&puzzle.cube);
    let route = solution.as_ref().and_then(|solution| puzzle.cube.route(solution));
    route.iter().filter(|_| underlines).for_each(|route| drawing.underline(route));
    let answer = solution.as_ref().map(|solution| {
        let letters = solution.letters(puzzle.order, &puzzle.alphabet);
        let net = format!("letters: {letters}\n\n{}", text::write_solution(solution));
        row(say::ANSWER, answer_page(puzzle, solution), Some(net))
    });
    html! {
        <div class="stack">
            {row(say::PUZZLE, puzzle_page(puzzle, &drawing), Some(text::write(puzzle)))}
            {answer}
            {row(say::STICKERS, sticker_page(&drawing, size as u8), None)}
            <Slider label={say::WIDTH_REAL_CUBE} meaning={say::mm(&size)} range={CUBE_SIZES}
                value={size} on_input={cube_size.on(|size, new| *size = new)} />
            if route.is_some() {
                <Checkbox label={say::UNDERLINE_6_8} checked={underlines}
                    on_change={underlining.on(|is_on, new| *is_on = new)} />
            }
        </div>
    }
}

fn row(name: &'static str, page: Picture, text: Option<String>) -> Html {
    let file = move |ending| format!("sudorubikube-{}.{ending}", name.to_ascii_lowercase());
    let print =
        page.bind(|page, ()| ui::print(html! { <div class="sudoku-page">{svg(page)}</div> }));
    let save = move |()| ui::download_svg(&file("svg"), &page.to_svg_in_millimetres());
    html! {
        <fieldset class="field">
            <legend>{name}</legend>
            <div class="row">
                <Button label={say::PRINT} icon="print" on_click={print} />
                <Button label="SVG" icon="download" on_click={save} />
                if let Some(text) = text {
                    <Button label={say::TEXT} icon="download"
                        on_click={move |()| ui::download_text(&file("txt"), &text)} />
                }
            </div>
        </fieldset>
    }
}
