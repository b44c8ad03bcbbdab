//! The Build tab: the order-4 construction, from its ingredients to the cube A.

use magic::four::{self, Numbers, Recipe, SUDOKU_CUBES};
use magic::pictures::{Scene, Window, gather, square};
use magic::state::MagicState;
use magic::{Cell, Cube};
use yew::prelude::*;

use super::controller::Controller;
use super::slices::SliceSurface;
use super::tiles::{Tile, tiles};
use super::toolbar::toolbar;
use super::transient::Input;
use crate::puzzle::{decoration, svg};
use crate::store::Bind;
use crate::ui::{self, Alert, Card, Disclosure, Field, IconButton, Select};
use crate::wording::magic as say;

const METHOD: &str = say::FOUR_SQUARES_0S;

pub(super) fn view(room: &Controller) -> Html {
    let numbers = room.checked().and_then(|checked| {
        let numbers = checked.as_given().numbers().iter().map(|&number| number as u8);
        Numbers::try_from(numbers.collect::<Vec<_>>()).ok()
    });
    html! {
        <div class="panes magic-build">
            {ingredients(room)}
            {numbers.map(|numbers| derivation(room, &numbers))}
        </div>
    }
}

fn ingredients(room: &Controller) -> Html {
    let square = room.state().square;
    let recipe = Recipe::of(&square);
    let weights = |order| {
        let [h1, h2, v1, v2] = Recipe { order, ..Recipe::default() }.weights();
        format!("{}: ×{h1} ×{h2} ×{v1} ×{v2}", order + 1)
    };
    let reorder = room.on_edit(|state, order| revise(state, |recipe| recipe.order = order as u8));
    let (text, error) = room.entry(Input::Square);
    let on_input = room.bind(|room, text: String| {
        let meaning = four::read_square(&text).map(|square| MagicState { square, ..room.state() });
        room.enter(Input::Square, text, meaning);
    });
    html! {
        <Card>
            {toolbar(room, say::INGREDIENTS)}
            <div class="magic-binaries">for pair in 0..4 { {binaries(room, recipe, pair)} }</div>
            <div class="magic-pair">
                <Select label={say::ORDER_OF_WEIGHTS} options={Vec::from_iter((0..Recipe::ORDERS).map(weights))}
                    chosen={usize::from(recipe.unwrap_or_default().order)} on_choice={reorder} />
                {sudoku_menu(room)}
            </div>
            <Disclosure summary={say::TYPE_SQUARE_OWN}>
                <Field label={say::SQUARE_P} value={text.unwrap_or_else(|| four::write_square(&square))}
                    hint={say::NUMBERS_1_16}
                    lines=4 class="code" invalid={error.is_some()} {on_input} />
                <Alert message={&error} />
            </Disclosure>
            <Disclosure summary={say::HOW_IT_WORKS}><p>{METHOD}</p></Disclosure>
        </Card>
    }
}

/// Changes the recipe. A square of the user's own that has none gives way to the first.
fn revise(state: &mut MagicState, change: impl FnOnce(&mut Recipe)) {
    let mut recipe = Recipe::of(&state.square).unwrap_or_default();
    change(&mut recipe);
    state.square = recipe.square();
}

fn binaries(room: &Controller, recipe: Option<Recipe>, pair: usize) -> Html {
    let id = |complemented: bool| 2 * pair + usize::from(complemented);
    let tile = |complemented: bool| {
        let recipe = Recipe { complemented: [complemented; 4], order: 0 };
        let (picture, name) = (square(&recipe.binary(pair), "", None), recipe.binary_name(pair));
        let content = html! { <>{decoration(&picture)}{&name}</> };
        Tile { id: id(complemented), name, class: "", content }
    };
    let choose =
        room.on_edit(|state, id: usize| revise(state, |to| to.complemented[id / 2] = id % 2 == 1));
    let chosen = recipe.map(|recipe| id(recipe.complemented[pair]));
    tiles(
        &say::binary(&(Recipe::PAIRS[pair])),
        "magic-pair",
        [false, true].map(tile),
        chosen,
        &choose,
    )
}

pub(super) fn sudoku_menu(room: &Controller) -> Html {
    let options: Vec<_> = (0..SUDOKU_CUBES).map(four::sudoku_name).collect();
    html! {
        <Select label={say::SUDOKU_CUBE_C} {options} chosen={usize::from(room.state().sudoku)}
            on_choice={room.on_edit(|state, sudoku| state.sudoku = sudoku as u8)} />
    }
}

/// P, and the planes of B, C and A, with one cell traced through them.
fn derivation(room: &Controller, numbers: &Numbers) -> Html {
    let (p, digits) = four::separate(numbers);
    let cubes = [four::spread(&p), digits, *numbers].map(Cube::from);
    let position = room.transient.get().pointed.or(room.state().appearance.cell);
    let cell = position.filter(|&position| position < 64).map(four::cell);
    let mut planes = Vec::new();
    for (cube, letter) in cubes.iter().zip(["B", "C", "A"]) {
        let scene = Scene { cell, ..Scene::plain(cube) };
        let plane = |plane| scene.slice(plane, Window::whole(4), &format!("{letter}{}", plane + 1));
        planes.extend((0..4).map(plane));
    }
    let surface = SliceSurface::tracing(&Scene { cell, ..Scene::plain(&cubes[2]) });
    let surface = surface.view(room, "magic-derivation", say::PLANES_B_C, &planes);
    let p = square(&p, "P", cell.map(four::origin));
    let save = p.bind(move |p, ()| {
        let sheet = gather("", vec![p.clone(), gather("A = B + 16 C", planes.clone(), 4)], 1);
        ui::download_svg("magic-construction.svg", &sheet.to_svg());
    });
    html! {
        <Card>
            <div class="magic-square">
                {svg(&p)}
                <div class="stack tight">
                    <div class="spread">
                        <h2>{"A = B + 16 C"}</h2>
                        <IconButton label={say::CONSTRUCTION_AS_SVG} icon="download" on_click={save} />
                    </div>
                    <p aria-live="polite" data-testid="trace">{trace(&cubes, cell)}</p>
                </div>
            </div>
            {surface}
        </Card>
    }
}

fn trace([b, c, a]: &[Cube; 3], cell: Option<Cell>) -> String {
    let Some(cell) = cell else {
        return say::POINT_CELL_TAP.to_owned();
    };
    let [row, column] = four::origin(cell).map(|coordinate| coordinate + 1);
    let (a, b, c) = (a[cell], b[cell], c[cell]);
    say::n_16_from_row(&a, &b, &c, &row, &column)
}
