//! The God’s numbers room: count every position, and prove the bounds.

mod census;
mod cited;
mod examples;
mod first_step;
mod lower;
mod notation;
mod overview;
mod page;
mod parts;
mod state;
mod subgroup;
mod upper;

use codec::link::Page;
use draw::puzzle::{Palette, Skin, Solid};
use draw::shapes::{Paint, Picture, Shape, Vec2, vec2};
use numbers::Section;
use twisty::{Position, PuzzleKind, notation::turns};
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::rooms::RoomProps;
use crate::ui;
use page::use_page;

const TABS: [&str; 5] = ["Overview", "Census", "Your own puzzle", "Lower bounds", "Upper bounds"];

#[component]
pub(crate) fn Room(props: &RoomProps) -> Html {
    let page = &use_page(props);
    let state = &*page.state();
    let section = state.view().section;
    let panel = match section {
        Section::Overview => overview::view(page, state),
        Section::Census => census::view(page, state),
        Section::Subgroup => subgroup::view(page, state),
        Section::Lower => lower::view(page, state),
        Section::Upper => upper::view(page, state),
    };
    // A key keeps one section's folded and focused parts from being taken over by the next.
    let panel = html! { <div key={section as usize} class="stack">{panel}</div> };
    let on_tab = cloned!([page], move |tab| page.open(Section::ALL[tab]));
    let content = [
        state.link_error.as_deref().map(ui::alert).unwrap_or_default(),
        ui::tabs("Topics", &TABS, section as usize, on_tab, panel),
    ];
    ui::room(Page::Numbers, ui::group("stack numbers", content))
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
