//! Asking the worker, and keeping its replies.

use std::rc::Rc;

use magic::messages::{Reply, Request, Source};
use yew::prelude::*;

use super::controller::Controller;
use crate::store::Bind;
use crate::ui::{self, Button};
use crate::wording::magic as say;

/// Fetches the cube that is chosen.
pub(super) fn show(room: &Controller) {
    let (state, room) = (room.state(), room.clone());
    let source = Source::of(&state, &room.user_cube.get());
    let is_blank = source == Source::Text(String::new());
    if is_blank || !room.has_results() {
        room.transient.update(|to| {
            (to.tab, to.checked, to.square, to.listing) = (Some(state.tab), None, None, None)
        });
    }
    if is_blank {
        return room.job.reset();
    }
    let request = Request::Show { source, form: state.form };
    room.job.clone().start(request, move |reply| receive(&room, reply));
}

pub(super) fn start_secondary(room: &Controller, request: Request) {
    room.secondary_job.start(request, cloned!([room], move |reply| receive(&room, reply)));
}

fn receive(room: &Controller, reply: Reply) {
    room.transient.update(|transient| match reply {
        Reply::Checked(checked) => {
            let class = checked.sums.class(checked.cube.order()).name();
            ui::announce(&format!("{}: {class}", checked.title));
            (transient.checked, transient.square) = (Some(checked.into()), None);
        }
        Reply::Square(square, notes) => {
            ui::announce(&say::your_square(&square.class()));
            (transient.checked, transient.square) = (None, Some(Rc::new((square, notes))));
        }
        Reply::Listing(listing) => transient.listing = Some(Rc::new(listing)),
        Reply::Census(census) => transient.census = Some(census),
        Reply::Csv(csv) => ui::download_csv("magic-cubes.csv", &csv),
    });
}

/// The progress or failure of the request for the cube on show.
pub(super) fn status(room: &Controller) -> Html {
    html! {
        <div class={if room.job.is_running() { "magic-waiting" } else { "row" }}>
            {room.job.view()}
            if room.job.was_cancelled() {
                <Button label={say::START_AGAIN} class="primary" on_click={room.bind(|room, ()| show(room))} />
            }
        </div>
    }
}
