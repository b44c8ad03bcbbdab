//! The God’s numbers room: count every position, and prove the bounds.

mod census;
mod charts;
mod choices;
mod controller;
mod examples;
mod figures;
mod first_step;
mod lower;
mod overview;
mod playground;
mod sizes;
mod subgroup;
mod transient;
mod upper;

use codec::link::Screen;
use draw::puzzle::{Palette, Skin, Solid};
use draw::shapes::{Paint, Picture, Shape, Vec2, vec2};
use numbers::Section;
use twisty::{Position, PuzzleKind, notation::turns};
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::store::Bind;
use crate::ui::{RoomLayout, Tabs};
use crate::wording::numbers as say;
use controller::use_controller;

const TABS: [&str; 6] = [
    say::OVERVIEW,
    say::CENSUS,
    say::YOUR_OWN_PUZZLE,
    say::LOWER_BOUNDS,
    say::UPPER_BOUNDS,
    say::BIG_CUBES,
];

#[component]
pub(crate) fn Room() -> Html {
    let room = &use_controller();
    let state = &*room.state();
    let panel = match state.section {
        Section::Overview => overview::view(room, state),
        Section::Census => census::view(room, state),
        Section::Subgroup => subgroup::view(room, state),
        Section::Lower => lower::view(room, state),
        Section::Upper => upper::view(room, state),
        Section::Sizes => sizes::view(room, state),
    };
    let chosen = state.section as usize;
    html! {
        <RoomLayout screen={Screen::Numbers}>
            <div class="stack numbers">
                {room.saved.link_notice()}
                <Tabs label={say::TOPICS} options={TABS} {chosen}
                    on_choice={room.bind(|room, tab: usize| room.open(Section::ALL[tab]))}>
                    // A key keeps one section's folded and focused parts from passing to the next.
                    <div key={chosen} class="stack">{panel}</div>
                </Tabs>
            </div>
        </RoomLayout>
    }
}

/// The room's picture on the home page: a cube, beside the rise and fall of any census.
pub(crate) fn picture() -> Html {
    let kind = PuzzleKind::Cube2;
    let position = Position::from_turns(kind, &turns(kind, "R U2 F' R U' F2"));
    let skin = Skin::standard(kind, &Palette::standard(kind));
    let cube = Solid::new(&position, &skin).picture();
    let mut shapes = vec![cube.placed(vec2(-6.0, -4.0), Vec2::splat(104.0))];
    let (mut frontier, mut unseen) = (0.004, 1.0);
    for step in 0..9u8 {
        let height = 400.0 * frontier + 2.0;
        let corner = vec2(4.0 + 20.0 * f32::from(step), 146.0 - height);
        shapes.push(Shape::rectangle(corner, vec2(16.0, height), 1.5).fill(Paint::Accent));
        unseen -= frontier;
        frontier = unseen * 2.6 * frontier / (1.0 + 1.3 * frontier);
    }
    decoration(&Picture::new(Vec2::ZERO, vec2(184.0, 150.0), "", shapes))
}
