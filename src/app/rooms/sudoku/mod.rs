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
use crate::wording::sudoku as say;

/// Each tab's name, and its path in the route.
const TABS: [(&str, &str); 3] = [(say::PLAY, ""), (say::MAKE, "make"), (say::SOLVE, "solve")];

const ABOUT: [&str; 3] =
    [say::STICKER_CAN_STAND, say::ALL_UPRIGHT_DOES, say::PUZZLE_INVENTED_CISRA];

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
                <Tabs label={say::SUDORUBIKUBE} options={TABS.map(|tab| tab.0)} chosen={tab} {on_choice}>
                    {panel}
                </Tabs>
                <Disclosure summary={say::HOW_WORKS_WHERE}>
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
