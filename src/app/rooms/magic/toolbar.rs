//! A tab's heading, with Undo, Redo and Share.

use codec::link::{self, Screen};
use magic::state::{Link, Tab};
use yew::prelude::*;

use super::controller::Controller;
use crate::ui::ShareButton;

pub(super) fn toolbar(room: &Controller, heading: &str) -> Html {
    let state = room.state();
    let is_users = state.tab == Tab::Check;
    let users = room.checked().filter(|_| is_users);
    let square = room.square();
    let disabled = is_users && users.is_none() && square.is_none();
    let link = move |()| {
        let cube = users.as_ref().map(|checked| checked.as_given().clone());
        let square = square.as_ref().map(|found| magic::text::write_square(&found.0));
        link::pack(Screen::Magic, &Link { square, ..Link::new(state, cube) })
    };
    html! {
        <div class="spread">
            <h2>{heading}</h2>
            <div class="row tight no-print">
                {if is_users { room.user_cube.undo_buttons() } else { room.saved.undo_buttons() }}
                <ShareButton link={Callback::from(link)} {disabled} />
            </div>
        </div>
    }
}
