//! The Magic cubes room. Each tab chooses one cube, the worker checks it, and `checked` shows it.

mod build;
mod check;
mod checked;
mod construct;
mod controller;
mod count;
mod existence;
mod export;
mod galleries;
mod lines;
mod listing;
mod requests;
mod slices;
mod solid;
mod square;
mod tiles;
mod toolbar;
mod transient;
mod verdict;

use codec::link::Screen;
use draw::puzzle::{Palette, Skin, Solid};
use draw::shapes::{Shape, Vec2};
use magic::Cube;
use magic::state::{MagicState, Tab, UserCube};
use twisty::{Position, Puzzle, PuzzleKind};
use yew::prelude::*;

use self::controller::Controller;
use self::transient::Transient;
use crate::puzzle::decoration;
use crate::routing::use_visit;
use crate::storage::use_saved;
use crate::store::{Bind, use_store};
use crate::ui::{RoomLayout, Tabs, use_is_narrow};
use crate::wording::magic as say;
use crate::worker::use_job;

/// One of the four magic cubes of order 3, as J. R. Hendricks lists them.
fn smallest_cube() -> Cube {
    let numbers = vec![
        2, 16, 24, 22, 3, 17, 18, 23, 1, 13, 21, 8, 9, 14, 19, 20, 7, 15, 27, 5, 10, 11, 25, 6, 4,
        12, 26,
    ];
    Cube::new(numbers).expect("27 numbers")
}

#[component]
pub(crate) fn Room() -> Html {
    let room = Controller {
        saved: use_saved(MagicState::default),
        user_cube: use_saved(|| UserCube::from(smallest_cube())),
        transient: use_store(Transient::default),
        job: use_job(),
        secondary_job: use_job(),
    };
    let (visit, is_narrow) = (use_visit(), use_is_narrow());
    use_memo(visit, |_| room.transient.update_silently(|to| to.entry = None));
    use_effect_with(
        (room.choice(), room.user_cube.get()),
        cloned!([room], move |_| requests::show(&room)),
    );
    let tab = room.state().tab;
    let controls = match tab {
        Tab::Build => build::view(&room),
        Tab::Galleries => galleries::view(&room),
        Tab::Count => count::view(&room),
        Tab::Check => check::view(&room),
        Tab::Construct => construct::view(&room),
    };
    let on_choice = room.bind(|room, index: usize| room.open(Tab::ALL[index]));
    html! {
        <RoomLayout screen={Screen::Magic}>
            <div class="stack magic">
                {room.saved.link_notice()}
                if tab == Tab::Check { {room.user_cube.link_notice()} }
                <Tabs label={say::THINGS_TO_DO} options={Tab::NAMES} chosen={tab as usize} {on_choice}>
                    {controls}
                    {requests::status(&room)}
                    {room.checked().map(|cube| checked::view(&room, &cube, is_narrow))}
                    {room.square().map(|found| square::view(&found.0, &found.1))}
                    if tab == Tab::Construct { {existence::view(room.state().kind())} }
                </Tabs>
            </div>
        </RoomLayout>
    }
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
