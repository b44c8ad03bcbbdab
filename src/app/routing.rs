//! The address bar. Routes live in the fragment, so any host and any sub-path will do.

use std::cell::RefCell;
use std::rc::Rc;

use codec::link::{LinkError, Route};
use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use yew::prelude::*;

use crate::entropy::fresh_id;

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

thread_local! {
    static ON_ARRIVAL: RefCell<Callback<Arrival>> = RefCell::default();
    static ENTRY: RefCell<String> = RefCell::new(identify_entry());
}

/// The route in the address bar.
pub(crate) fn current() -> Arrival {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Names this entry of the browser's history. It is the same after Back, Forward or a reload.
pub(crate) fn entry() -> String {
    ENTRY.with_borrow(String::clone)
}

/// Reports every later arrival, for as long as the page lives.
pub(crate) fn watch(on_arrival: Callback<Arrival>) {
    ON_ARRIVAL.set(on_arrival);
    // Unlike `hashchange`, this also tells of two entries with one address.
    let on_move = |_: &Event| {
        ENTRY.set(identify_entry());
        arrive(current());
    };
    EventListener::new(&window(), "popstate", on_move).forget();
}

/// Goes to a fragment, `#` included, as a link does: Back returns, and the room gets a new visit.
pub(crate) fn go(fragment: &str) {
    go_after(fragment, || ());
}

/// As [`go`], with a chance to note in the new entry what it is to show.
pub(crate) fn go_after(fragment: &str, prepare: impl FnOnce()) {
    push(fragment);
    prepare();
    arrive(Route::parse(fragment));
}

/// Opens a link that may be too long for the address bar, which then shows only its room.
pub(crate) fn open(route: Route) {
    push(&route.screen.route("", &[]));
    arrive(Ok(route));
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
    ENTRY.set(fresh_id());
    let _ = history().push_state_with_url(&entry().into(), "", Some(fragment));
}

fn arrive(arrival: Arrival) {
    ON_ARRIVAL.with_borrow(Callback::clone).emit(arrival);
}
