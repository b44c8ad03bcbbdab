//! The Sudorubikube room: play one, make one, solve one.

mod exports;
mod grid;
mod make;
mod play;
mod solve;
mod steps;
mod verdict;

use codec::link::Screen;
use draw::puzzle::Solid;
use sudoku::pictures::NetDrawing;
use sudoku::state::example;
use twisty::Position;
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::routing::{self, use_visit};
use crate::ui::{Disclosure, RoomLayout, Tabs};

/// Each tab's name, and its path in the route.
const TABS: [(&str, &str); 3] = [("Play", ""), ("Make", "make"), ("Solve", "solve")];

const ABOUT: [&str; 3] = [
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

#[component]
pub(crate) fn Room() -> Html {
    let route = use_visit().route;
    let tab = TABS.iter().position(|(_, path)| *path == route.path).unwrap_or(0);
    let panel = match tab {
        0 => html! { <play::Play /> },
        1 => html! { <make::Make /> },
        _ => html! { <solve::Solve /> },
    };
    let on_choice = |tab: usize| routing::go(&Screen::Sudoku.route(TABS[tab].1, &[]));
    html! {
        <RoomLayout screen={Screen::Sudoku}>
            <div class="stack sudoku">
                <Tabs label="Sudorubikube" options={TABS.map(|tab| tab.0)} chosen={tab} {on_choice}>
                    {panel}
                </Tabs>
                <Disclosure summary="How it works, and where it comes from">
                    for paragraph in ABOUT { <p>{paragraph}</p> }
                </Disclosure>
            </div>
        </RoomLayout>
    }
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let cube = example().map(|game| game.puzzle.cube).unwrap_or_default();
    let position = Position::solved(sudoku::KIND);
    let skin = NetDrawing::of(&cube).skin(&position);
    html! { <div class="numbered">{decoration(&Solid::new(&position, &skin).picture())}</div> }
}
