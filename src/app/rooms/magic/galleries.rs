//! The Galleries tab.

use magic::state::Gallery;
use yew::prelude::*;

use super::desk::Desk;
use super::tiles::menu;
use super::{build, shelf, toolbar};
use crate::ui;

const NAMES: [&str; 7] = [
    "The Sudoku cubes",
    "The cubes of one square",
    "The cubes of one Sudoku cube",
    "The images of one cube",
    "The base cubes",
    "The base cubes with all their images",
    "Published cubes",
];

pub(super) fn view(desk: &Desk) -> Html {
    let view = desk.view();
    let choose = desk.editor(|view, index| (view.gallery, view.item) = (Gallery::ALL[index], 0));
    let mut choices = vec![menu("Gallery", &NAMES, view.gallery as usize, choose)];
    if !matches!(view.gallery, Gallery::SudokuCubes | Gallery::OneSquare | Gallery::Published) {
        choices.push(build::sudoku_menu(desk));
    }
    if matches!(view.gallery, Gallery::OneSquare | Gallery::Images) {
        choices.push(ui::text("p", "muted small", "The square P is the one chosen under Build."));
    }
    let shelf = shelf::view(desk, view.item, |view, item| view.item = item);
    ui::card(
        "",
        [toolbar(desk, "Galleries"), ui::group("row end", choices), shelf, desk.errand().view()],
    )
}
