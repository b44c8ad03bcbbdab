//! The Tartan room.

mod desk;
mod drawing;
mod enter;
mod exhibits;
mod patterns;
mod play;
mod print;
mod theorems;

use std::rc::Rc;

use codec::link::Page;
use draw::puzzle::plaids::Look;
use draw::puzzle::{Palette, Skin, Solid};
use tartan::state::{Playback, Tab, Work};
use twisty::PuzzleKind;
use yew::prelude::*;

use self::desk::{Desk, Passing};
use crate::puzzle::{decoration, use_palette, use_picker};
use crate::rooms::RoomProps;
use crate::storage::use_saved;
use crate::ui;
use crate::worker::use_job;

const MORE: [&str; 3] = [
    "Each facelet shows four squares, its plaid. The Tartan is solved when every face shows one \
     plaid nine times, all the same way up. It has 2,048 times as many positions as an ordinary cube.",
    "Its authors described it to the Cube-Lovers mailing list on 16 February 1981, and made one \
     with coloured tape. They found it several times slower to solve than the usual cube.",
    "Their search for pretty patterns gave only one, Pons Asinorum. The search under Patterns \
     shows that nothing else lines up as well.",
];

#[component]
pub(crate) fn Room(props: &RoomProps) -> Html {
    let saved = use_saved("tartan", Work::example);
    saved.follow(props, |route| saved.get().after_route(route));
    let work = saved.get();
    let (hues, faces) = (use_palette(PuzzleKind::Tartan), use_palette(PuzzleKind::Cube3));
    let skin = use_memo((work.look, hues.clone(), faces.clone()), |(look, hues, faces)| {
        draw::puzzle::plaids::skin(Look::ALL[*look], hues, faces)
    });
    let desk = Rc::new(Desk {
        saved,
        work,
        hues,
        faces,
        skin: Skin::clone(&skin),
        tallies: *use_memo((), |()| tartan::theorems::check()),
        passing: use_mut_ref(Passing::default),
        redraw: use_force_update(),
        solver: use_job(),
        searcher: use_job(),
        picker: use_picker(),
    });
    use_effect_with(patterns::request(&desk), cloned!([desk], move |_| patterns::search(&desk)));
    // An answer must not arrive in the work that a link has just opened.
    use_effect_with(props.visit, cloned!([desk], move |_| desk.solver.reset()));

    let panel = match desk.work.tab {
        Tab::Play => play::view(&desk),
        Tab::Enter => enter::view(&desk),
        Tab::Theorems => theorems::view(&desk),
        Tab::Patterns => patterns::view(&desk),
        Tab::Print => print::view(&desk),
    };
    let on_tab = desk.choice(|desk, tab| {
        desk.solver.reset();
        desk.passing.borrow_mut().selected = None;
        desk.amend(&|work| work.tab = Tab::ALL[tab]);
    });
    // The key keeps one tab's pictures from being reused, half animated, by the next.
    let panel = html! { <div key={desk.work.tab as usize} class="stack">{panel}</div> };
    let tabs = ui::tabs("Parts of the room", &Tab::NAMES, desk.work.tab as usize, on_tab, panel);
    let more =
        ui::disclosure("More about the Tartan", MORE.into_iter().map(ui::paragraph).collect());
    ui::room(Page::Tartan, Html::from_iter([desk.saved.link_alert(), tabs, more]))
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    let skin = Skin::standard(PuzzleKind::Tartan, &Palette::standard(PuzzleKind::Tartan));
    decoration(&Solid::new(&Playback::pons_asinorum().position(), &skin).picture())
}
