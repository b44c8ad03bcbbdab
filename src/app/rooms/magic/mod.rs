//! The Magic cubes room. Each tab chooses one cube, the worker checks it, and `exhibit` shows it.

mod build;
mod check;
mod construct;
mod count;
mod desk;
mod exhibit;
mod export;
mod galleries;
mod lines;
mod shelf;
mod slices;
mod solid;
mod tiles;

use codec::link::{self, Page};
use draw::puzzle::{Palette, Skin, Solid};
use draw::shapes::{Shape, Vec2};
use magic::Cube;
use magic::state::{Link, Own, Tab, View};
use twisty::{Position, Puzzle, PuzzleKind};
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::rooms::RoomProps;
use crate::ui;
use desk::{Desk, use_desk};

/// One of the four magic cubes of order 3, as J. R. Hendricks lists them.
fn smallest_cube() -> Cube {
    let numbers = vec![
        2, 16, 24, 22, 3, 17, 18, 23, 1, 13, 21, 8, 9, 14, 19, 20, 7, 15, 27, 5, 10, 11, 25, 6, 4,
        12, 26,
    ];
    Cube::new(numbers).expect("27 numbers")
}

#[component]
pub(crate) fn Room(props: &RoomProps) -> Html {
    let desk = use_desk(props, || Own::from(smallest_cube()));
    let tab = desk.view().tab;
    let controls = match tab {
        Tab::Build => build::view(&desk),
        Tab::Galleries => galleries::view(&desk),
        Tab::Count => count::view(&desk),
        Tab::Check => check::view(&desk),
        Tab::Construct => construct::view(&desk),
    };
    let panel = Html::from_iter([controls, desk.status(), exhibit::view(&desk)]);
    let names = ["Build", "Galleries", "Count", "Check", "Construct"];
    let open = cloned!([desk], move |index: usize| desk.open(Tab::ALL[index]));
    let tabs = ui::tabs("Things to do", &names, tab as usize, open, panel);
    let content = ui::group("stack magic", [desk.link_alert(), tabs]);
    ui::room(Page::Magic, content)
}

/// Undo, Redo and Share, at the head of each tab's controls.
fn toolbar(desk: &Desk, heading: &str) -> Html {
    let (view, exhibit): (View, _) = (desk.view(), desk.exhibit());
    let is_own = view.tab == Tab::Check;
    let unread = is_own && exhibit.is_none();
    let fragment = move || {
        let own = exhibit.as_ref().filter(|_| is_own);
        let cube = own.map(|shown| shown.original.as_ref().unwrap_or(&shown.cube).clone());
        link::pack(Page::Magic, &Link { view, cube })
    };
    let share = ui::share_button("Share", fragment).disabled(unread).view();
    let actions = ui::group("row tight no-print", [desk.undo_buttons(), share]);
    ui::group("spread", [ui::text("h2", "", heading), actions])
}

/// The room's picture on the home page: a number on each cubie, coloured by its third of 1 to 27.
pub(crate) fn picture() -> Html {
    const WHITE_YELLOW_BLUE: [u8; 3] = [0, 3, 5];
    let (kind, cube) = (PuzzleKind::Cube3, smallest_cube());
    let palette = Palette::standard(kind);
    let skin = Skin::paint(kind, &|tile| {
        let centre = Puzzle::get(kind).stickers[tile.sticker].centre;
        let number = cube[centre.to_array().map(|coordinate| (coordinate.round() + 1.0) as usize)];
        let colour = WHITE_YELLOW_BLUE[(number as usize - 1) / 9];
        let mut decal = tile.coloured(Some(colour), &palette);
        let ink = palette.colours[usize::from(colour)].contrasting();
        decal.shapes.push(Shape::text(Vec2::ZERO, 56.0, number.to_string()).bold().fill(ink));
        decal
    });
    decoration(&Solid::new(&Position::solved(kind), &skin).picture())
}
