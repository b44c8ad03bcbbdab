//! The Sudorubikube room: play one, make one, solve one.

mod exports;
mod grid;
mod local;
mod make;
mod play;
mod solve;
mod steps;
mod verdict;

use codec::link::Page;
use draw::puzzle::Solid;
use sudoku::pictures::Looks;
use sudoku::state::example;
use twisty::Position;
use yew::prelude::*;

use crate::rooms::RoomProps;
use crate::{puzzle, routing, ui};

/// Each tab's name, and its path in the route.
const TABS: [(&str, &str); 3] = [("Play", ""), ("Make", "make"), ("Solve", "solve")];

#[component]
pub(crate) fn Room(props: &RoomProps) -> Html {
    let tab = TABS.iter().position(|(_, path)| *path == props.route.path).unwrap_or(0);
    let panel = match tab {
        0 => html! { <play::Play ..props.clone() /> },
        1 => html! { <make::Make /> },
        _ => html! { <solve::Solve ..props.clone() /> },
    };
    let go = |tab: usize| routing::go(&Page::Sudoku.route(TABS[tab].1, &[]));
    let tabs = ui::tabs("Sudorubikube", &TABS.map(|(name, _)| name), tab, go, panel);
    ui::room(Page::Sudoku, ui::group("stack sudoku", [tabs, about()]))
}

fn about() -> Html {
    let paragraphs = [
        "A sticker can stand upright in only six places: the same row and column of each face. A 6 \
         is a 9 upside down, and an 8 is the same both ways, so they have twelve. The stickers of \
         one piece must all be upright at once, which leaves a full corner one home and an edge a \
         few.",
        "All upright does not mean unscrambled: turning an inner slice of the middle column keeps \
         every number upright. The Sudoku has to work too.",
        "The puzzle was invented for the CiSRA Puzzle Competition 2013, as puzzle 3E. The ready \
         puzzle at level 4 hides its message, in a new cube. Word suggestions come from SCOWL, \
         copyright 2000-2011 Kevin Atkinson.",
    ];
    let paragraphs = paragraphs.map(ui::paragraph);
    ui::disclosure("How it works, and where it comes from", ui::group("stack", paragraphs))
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let cube = example().map(|game| game.puzzle.cube).unwrap_or_default();
    let position = Position::solved(sudoku::KIND);
    let skin = Looks::of(&cube).skin(&position);
    ui::group("numbered", [puzzle::decoration(&Solid::new(&position, &skin).picture())])
}
