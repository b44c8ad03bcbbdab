//! The Tartan room.

mod controller;
mod drawing;
mod enter;
mod exhibits;
mod panels;
mod patterns;
mod play;
mod print;
mod theorems;

use codec::link::Screen;
use draw::puzzle::{Palette, Skin, Solid};
use tartan::state::{Playback, Tab};
use twisty::PuzzleKind;
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::routing::use_visit;
use crate::store::Bind;
use crate::ui::{Disclosure, RoomLayout, Tabs};
use crate::wording::tartan as say;
use controller::use_controller;

const MORE: [&str; 3] =
    [say::EACH_FACELET_SHOWS, say::AUTHORS_DESCRIBED_CUBE, say::THEIR_SEARCH_PRETTY];

#[component]
pub(crate) fn Room() -> Html {
    let room = &use_controller();
    let wanted = (patterns::request(room), use_visit());
    use_effect_with(wanted, cloned!([room], move |_| patterns::search(&room)));
    let panel = match room.state.tab {
        Tab::Play => play::view(room),
        Tab::Enter => enter::view(room),
        Tab::Theorems => theorems::view(room),
        Tab::Patterns => patterns::view(room),
        Tab::Print => print::view(room),
    };
    let chosen = room.state.tab as usize;
    html! {
        <RoomLayout screen={Screen::Tartan}>
            {room.saved.link_notice()}
            <Tabs label={say::PARTS_OF_THE_ROOM} options={Tab::NAMES} {chosen}
                on_choice={room.bind(|room, tab: usize| room.open(Tab::ALL[tab]))}>
                // The key keeps one tab's pictures from being reused, half animated, by the next.
                <div key={chosen} class="stack">{panel}</div>
            </Tabs>
            <Disclosure summary={say::MORE_ABOUT_THE_TARTAN}>
                for paragraph in MORE { <p>{paragraph}</p> }
            </Disclosure>
        </RoomLayout>
    }
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let skin = Skin::standard(PuzzleKind::Tartan, &Palette::standard(PuzzleKind::Tartan));
    decoration(&Solid::new(&Playback::pons_asinorum().position(), &skin).picture())
}
