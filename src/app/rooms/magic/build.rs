//! The Build tab: the order-4 construction, from its ingredients to the cube A.

use magic::four::{self, Numbers, Recipe, SUDOKU_CUBES};
use magic::pictures::{Scene, Window, gather, square};
use magic::state::View;
use magic::{Cell, Cube};
use yew::prelude::*;

use super::desk::Desk;
use super::tiles::{Tile, numbered_menu, tiles};
use super::{slices, toolbar};
use crate::puzzle::{decoration, svg};
use crate::ui;

const METHOD: &str = "Four squares of 0s and 1s, weighted 1, 2, 4 and 8 in some order, add up to \
    a pan magic square P: even its broken diagonals sum to 34. Each plane of B is P with its rows \
    and columns swapped in pairs. C holds 0 to 3 in every row, column and pillar, and its plane \
    diagonals sum to 6. So A = B + 16 C holds 1 to 64, and those lines sum to 34 + 16 × 6 = 130. \
    A space diagonal of B repeats one corner of P, so those of A sum to 96 + 4 × that corner, \
    which is never 130. The method is from entertainmentmathematics.nl.";

pub(super) fn view(desk: &Desk) -> Html {
    let derivation = desk.exhibit().and_then(|exhibit| {
        let numbers = exhibit.original.as_ref().unwrap_or(&exhibit.cube).numbers();
        Numbers::try_from(numbers.iter().map(|&number| number as u8).collect::<Vec<_>>()).ok()
    });
    let derivation = derivation.map(|numbers| derivation_view(desk, &numbers)).unwrap_or_default();
    ui::group("magic-build", [ingredients(desk), derivation])
}

fn ingredients(desk: &Desk) -> Html {
    let view = desk.view();
    let recipe = Recipe::of(&view.square);
    let weights = |order: usize| {
        let [h1, h2, v1, v2] = Recipe { order: order as u8, ..Recipe::default() }.weights();
        format!("{}: ×{h1} ×{h2} ×{v1} ×{v2}", order + 1)
    };
    let reorder = desk.editor(|view, order| revise(view, &|recipe| recipe.order = order as u8));
    let order = usize::from(recipe.unwrap_or_default().order);
    let order = numbered_menu("Order of weights", Recipe::ORDERS.into(), &weights, order, reorder);
    let binaries: Vec<_> = (0..4).map(|pair| binaries(desk, recipe, pair)).collect();
    let parts = [
        toolbar(desk, "Ingredients"),
        ui::group("magic-binaries", binaries),
        ui::group("magic-pair", [order, sudoku_menu(desk)]),
        ui::disclosure("Type a square of your own", own_square(desk)),
        ui::disclosure("How it works", ui::paragraph(METHOD)),
    ];
    ui::card("", parts)
}

/// Changes the recipe. A square of the user's own that has none gives way to the first.
fn revise(view: &mut View, change: &dyn Fn(&mut Recipe)) {
    let mut recipe = Recipe::of(&view.square).unwrap_or_default();
    change(&mut recipe);
    view.square = recipe.square();
}

fn binaries(desk: &Desk, recipe: Option<Recipe>, pair: usize) -> Html {
    let id = |complemented: bool| 2 * pair + usize::from(complemented);
    let tile = |complemented: bool| {
        let recipe = Recipe { complemented: [complemented; 4], order: 0 };
        let (picture, name) = (square(&recipe.binary(pair), "", None), recipe.binary_name(pair));
        let content = Html::from_iter([decoration(&picture), name.clone().into()]);
        Tile { id: id(complemented), name, class: "", content }
    };
    let choose =
        desk.editor(|view, id| revise(view, &|recipe| recipe.complemented[id / 2] = id % 2 == 1));
    let chosen = recipe.map(|recipe| id(recipe.complemented[pair]));
    let label = ["Binary ", Recipe::PAIRS[pair]].concat();
    tiles(&label, "magic-pair", vec![tile(false), tile(true)], chosen, &choose)
}

pub(super) fn sudoku_menu(desk: &Desk) -> Html {
    let choose = desk.editor(|view, sudoku| view.sudoku = sudoku as u8);
    let name = |index: usize| four::sudoku_name(index as u8);
    numbered_menu("Sudoku cube C", SUDOKU_CUBES.into(), &name, desk.view().sudoku.into(), choose)
}

fn own_square(desk: &Desk) -> Html {
    let draft = desk.draft();
    let invalid = draft.as_ref().is_some_and(|draft| draft.fault.is_some());
    let text = draft.map_or_else(|| four::write_square(&desk.view().square), |draft| draft.text);
    let typed = cloned!([desk], move |text: String| {
        let meaning = four::read_square(&text).map(|square| View { square, ..desk.view() });
        desk.typed(0, text, meaning);
    });
    let hint = "The numbers 1 to 16. Many magic squares work without being pan magic.";
    let field = ui::field("Square P", &text, typed).lines(4).code().hint(hint).invalid(invalid);
    Html::from_iter([field.view(), desk.draft_alert()])
}

/// P, and the planes of B, C and A, with one cell traced through them.
fn derivation_view(desk: &Desk, numbers: &Numbers) -> Html {
    let (p, digits) = four::separate(numbers);
    let cubes = [four::spread(&p), digits, *numbers].map(Cube::from);
    let position = desk.pointed().or(desk.view().look.cell).filter(|&position| position < 64);
    let cell = position.map(|position| cubes[0].cell(position));
    let mut pictures = Vec::new();
    for (cube, letter) in cubes.iter().zip(["B", "C", "A"]) {
        let scene = Scene { cell, ..Scene::plain(cube) };
        let plane = |plane| scene.slice(plane, Window::whole(4), &format!("{letter}{}", plane + 1));
        pictures.extend((0..4).map(plane));
    }
    let planes = pictures.iter().map(svg).collect();
    let scene = Scene { cell, ..Scene::plain(&cubes[2]) };
    let planes =
        slices::surface(desk, &scene, "magic-derivation", "The planes of B, C and A", planes, true);
    let picture = square(&p, "P", cell.map(four::origin));
    let trace = cell.map_or_else(
        || "Point at a cell, or tap it, to see where its number came from.".to_owned(),
        |cell| trace(&cubes, cell),
    );
    let trace = html! { <p aria-live="polite" data-testid="trace">{trace}</p> };
    let shown = svg(&picture);
    let save = move || {
        let planes = gather("A = B + 16 C", pictures.clone(), 4);
        ui::download_svg(
            "magic-construction.svg",
            &gather("", vec![picture.clone(), planes], 1).to_svg(),
        );
    };
    let save = ui::button("Construction as SVG", save).icon_only("download").view();
    let heading = ui::group("spread", [ui::text("h2", "", "A = B + 16 C"), save]);
    let head = ui::group("magic-square", [shown, ui::group("stack tight", [heading, trace])]);
    ui::card("", [head, planes])
}

fn trace([b, c, a]: &[Cube; 3], cell: Cell) -> String {
    let [row, column] = four::origin(cell).map(|coordinate| coordinate + 1);
    let (a, b, c) = (a[cell], b[cell], c[cell]);
    format!("{a} = {b} + 16 × {c}. The {b} is from row {row}, column {column} of P.")
}
