//! The address bar. Routes live in the fragment, so any host and any sub-path will do.

use std::cell::RefCell;
use std::rc::Rc;

use codec::link::{LinkError, Route};
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use yew::{Callback, Properties};

type Arrival = Result<Route, LinkError>;

/// One arrival at a room: by a link, the back button or a reload.
#[derive(Clone, Properties)]
pub(crate) struct RoomProps {
    pub(crate) route: Rc<Route>,
    /// Differs at each arrival, even by the same link.
    pub(crate) visit: u32,
}

impl PartialEq for RoomProps {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}

thread_local! {
    static ON_ARRIVAL: RefCell<Callback<Arrival>> = RefCell::default();
}

/// The route in the address bar.
pub(crate) fn current() -> Arrival {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Reports every later arrival, for as long as the page lives.
pub(crate) fn watch(on_arrival: Callback<Arrival>) {
    ON_ARRIVAL.set(on_arrival);
    EventListener::new(&window(), "hashchange", |_| arrive(current())).forget();
}

/// Goes to a fragment, `#` included, as a link does: Back returns, and the room gets a new visit.
pub(crate) fn go(fragment: &str) {
    push(fragment);
    arrive(Route::parse(fragment));
}

/// Opens a link that may be too long for the address bar, which then shows only its room.
pub(crate) fn open(route: Route) {
    push(&route.screen.route("", &[]));
    arrive(Ok(route));
}

/// Changes the address bar to match what is shown, without a new visit or a step for Back.
pub(crate) fn rewrite(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Takes a link's content out of the address bar, once the work has moved on from it.
pub(crate) fn forget_link() {
    if let Ok(route) = current()
        && (route.packed.is_some() || !route.query.is_empty())
    {
        rewrite(&route.screen.route(&route.path, &[]));
    }
}

/// The whole address of a fragment, for someone else to open.
pub(crate) fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), fragment].concat()
}

/// Browsers limit how often history may change; past that, only the address bar lags.
fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

fn arrive(arrival: Arrival) {
    ON_ARRIVAL.with_borrow(Callback::clone).emit(arrival);
}
