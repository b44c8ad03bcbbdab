//! The address bar. Routes live in the fragment, so any host and any sub-path will do.

use std::rc::Rc;

use codec::link::{LinkError, Route};
use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use yew::prelude::*;

use crate::entropy::fresh_id;
use crate::page_memory;

type Arrival = Result<Route, LinkError>;

/// One arrival at a room: by a link, Back, Forward or a reload.
#[derive(Clone)]
pub(crate) struct Visit {
    pub(crate) route: Rc<Route>,
    /// Differs at each arrival, even by the same link.
    pub(crate) number: u32,
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

/// The present visit. The component is redrawn at the next.
#[hook]
pub(crate) fn use_visit() -> Visit {
    use_context().unwrap_throw()
}

/// Tells both of the page's programs of an arrival.
const ARRIVED: &str = "cubarium-arrival";
/// Keys in the page's memory: the link that was last followed, and the id of its history entry.
const LINK: &str = "link";
const ENTRY: &str = "entry";

/// The route of the last arrival.
pub(crate) fn current() -> Arrival {
    Route::parse(
        &page_memory::get(LINK).unwrap_or_else(|| window().location().hash().unwrap_or_default()),
    )
}

/// Names this entry of the browser's history. It is the same after Back, Forward or a reload.
pub(crate) fn entry() -> String {
    page_memory::get_or_set(ENTRY, identify_entry)
}

/// Reports every later arrival, for as long as the page lives.
pub(crate) fn watch(on_arrival: Callback<Arrival>) {
    // Unlike `hashchange`, `popstate` also tells of two entries with one address.
    for name in [ARRIVED, "popstate"] {
        let on_arrival = on_arrival.clone();
        let on_event = move |_: &Event| {
            if name != ARRIVED {
                page_memory::set(ENTRY, Some(&identify_entry()));
                page_memory::set(LINK, None);
            }
            on_arrival.emit(current());
        };
        EventListener::new(&window(), name, on_event).forget();
    }
}

/// Goes to a fragment, `#` included, as a link does: Back returns, and the room gets a new visit.
pub(crate) fn go(fragment: &str) {
    go_after(fragment, || ());
}

/// As [`go`], with a chance to note in the new entry what it is to show.
pub(crate) fn go_after(fragment: &str, prepare: impl FnOnce()) {
    push(fragment);
    prepare();
    arrive(fragment);
}

/// Opens a link that may be too long for the address bar, which then shows only its room.
pub(crate) fn open(route: &Route) {
    push(&route.screen.route("", &[]));
    arrive(&route.fragment());
}

/// Changes the address bar to match what is shown, without a new visit or a step for Back.
pub(crate) fn rewrite(fragment: &str) {
    if window().location().hash().as_deref() != Ok(fragment) {
        let _ = history().replace_state_with_url(&entry().into(), "", Some(fragment));
    }
}

/// The whole address of a fragment, for someone else to open.
pub(crate) fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), fragment].concat()
}

fn identify_entry() -> String {
    history().state().ok().and_then(|state| state.as_string()).unwrap_or_else(|| {
        let id = fresh_id();
        let _ = history().replace_state(&JsValue::from(&id), "");
        id
    })
}

/// Browsers limit how often history may change; past that, only the address bar lags.
fn push(fragment: &str) {
    page_memory::set(ENTRY, Some(&fresh_id()));
    let _ = history().push_state_with_url(&entry().into(), "", Some(fragment));
}

fn arrive(link: &str) {
    page_memory::set(LINK, Some(link));
    _ = Event::new(ARRIVED).and_then(|event| window().dispatch_event(&event));
}
