//! The room's handle, and the jobs that keep its results in step with its choices.
//!
//! Controls change only the state. Each render then works out which requests that state needs,
//! and starts those that differ from the last, so no answer can outlive its request.

use std::cell::Ref;

use codec::link::Route;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use numbers::messages::Request;
use numbers::{OwnPuzzle, Section, Selection};
use yew::prelude::*;

use super::transient::{Results, Transient};
use crate::puzzle::prefers_less_motion;
use crate::routing::{self, use_visit};
use crate::storage::{Saved, use_saved, use_view};
use crate::store::{Bind, Store, use_store};
use crate::ui::Button;
use crate::wording::numbers as say;
use crate::worker::{self, Job, use_job};

/// A census is over too soon to be seen, so its distances are shown at this pace.
const PACE_MS: u32 = 240;
/// Past this many distances, the rest are shown at once.
const MOST_PACED: usize = 26;

#[derive(Clone)]
pub(super) struct Controller {
    pub(super) store: Store<Transient>,
    pub(super) saved: Saved<OwnPuzzle>,
    /// The address that was last shown, and how far the staged solution has been played.
    pub(super) view: Store<(String, usize)>,
    pub(super) main_job: Job,
    /// For examples, or a position to solve.
    pub(super) second_job: Job,
}

#[hook]
pub(super) fn use_controller() -> Controller {
    let (store, saved) = (use_store(Transient::new), use_saved(OwnPuzzle::example));
    let (view, main_job, second_job) =
        (use_view("numbers", Default::default), use_job(), use_job());
    let room = Controller { store: store.clone(), saved, view, main_job, second_job };
    let visit = use_visit();
    use_memo(visit, |visit| room.follow(&visit.route));
    let own = room.saved.get().selection.clone();
    store.update_silently(|state| {
        state.partial |= state.section == Section::Subgroup && own.partial;
        state.selections[Section::Subgroup as usize] = own;
    });
    room.start_jobs();
    use_pace(&store);
    // Charts are drawn for the width of the window.
    use_effect_with((), |()| {
        let redraw = move |_: &Event| store.update(|_| ());
        let listener = EventListener::new(&gloo::utils::window(), "resize", redraw);
        || drop(listener)
    });
    room
}

/// Shows one more count after a pause, unless the user has asked for a distance or for calm.
#[hook]
fn use_pace(store: &Store<Transient>) {
    let (store, state) = (store.clone(), store.get());
    let is_hurried = state.selection().distance.is_some() || prefers_less_motion();
    let due = Some(state.results.revealed).filter(|&shown| shown < state.results.counts.len());
    use_effect_with(due, move |&due| {
        let timer = due.map(|shown| {
            let reveal = move |Transient { results, .. }: &mut Transient| {
                let at_once = is_hurried || shown >= MOST_PACED;
                let next = if at_once { results.counts.len() } else { shown + 1 };
                results.revealed = results.revealed.max(next);
            };
            let delay = if is_hurried || shown == 0 { 0 } else { PACE_MS };
            Timeout::new(delay, move || store.update(reveal))
        });
        || drop(timer)
    });
}

impl Controller {
    pub(super) fn state(&self) -> Ref<'_, Transient> {
        self.store.get()
    }

    /// Changes how the same results are shown.
    pub(super) fn adjust(&self, change: impl FnOnce(&mut Selection)) {
        let mut selection = self.state().selection().clone();
        change(&mut selection);
        let route = selection.route();
        if selection.section == Section::Subgroup {
            self.saved.amend(|own| own.selection = selection.clone());
        }
        routing::rewrite(&route);
        self.view.update(|view| view.0 = route);
        self.store.update(|state| state.selections[state.section as usize] = selection);
    }

    /// Changes what is counted.
    pub(super) fn choose(&self, change: impl FnOnce(&mut Selection)) {
        self.start_afresh();
        self.adjust(|selection| {
            (selection.distance, selection.page, selection.partial, selection.seed) =
                Default::default();
            change(selection);
        });
    }

    /// A callback that changes what is counted.
    pub(super) fn on_choose<I>(&self, change: impl Fn(&mut Selection, I) + 'static) -> Callback<I> {
        self.bind(move |room, input| room.choose(|selection| change(selection, input)))
    }

    pub(super) fn open(&self, section: Section) {
        if section != self.state().section {
            self.start_afresh();
            self.store.update(|state| state.select(state.selections[section as usize].clone()));
            self.adjust(|_| ());
        }
    }

    /// Runs the main request again, from its first distance.
    pub(super) fn repeat(&self) {
        self.store.update(|state| state.main_asked = None);
        self.adjust(|selection| (selection.distance, selection.page) = (None, 0));
    }

    /// The main job's progress, or a way to start it again after it was cancelled.
    pub(super) fn progress(&self) -> Html {
        html! {
            if self.main_job.was_cancelled() {
                <div class="row">
                    <p class="muted">{say::CANCELLED}</p>
                    <Button label={say::START_AGAIN} icon="reset"
                        on_click={self.bind(|room, ()| room.repeat())} />
                </div>
            } else {
                {self.main_job.view()}
            }
        }
    }

    fn start_afresh(&self) {
        self.main_job.reset();
        self.second_job.reset();
        worker::replace_if_large();
        self.store.update_silently(|state| {
            (state.partial, state.main_asked, state.results) = Default::default();
            state.forget_examples();
        });
    }

    /// The room's own name leads back to what was last shown in it.
    fn follow(&self, route: &Route) {
        self.start_afresh();
        let last = Route::parse(&self.view.get().0).ok().filter(|last| last.screen == route.screen);
        let last = last.filter(|_| route.is_bare() && route.path.is_empty());
        if let Ok(selection) = Selection::from_route(last.as_ref().unwrap_or(route)) {
            self.view.update_silently(|view| view.0 = selection.route());
            self.store.update_silently(|state| state.select(selection));
        }
    }

    fn start_jobs(&self) {
        let main = self.state().main_request();
        if main != self.state().main_asked {
            self.store.update_silently(|state| {
                (state.main_asked, state.results) = (main.clone(), Results::default());
            });
            self.start(&self.main_job, main);
        }
        let second = self.state().second_request(self.main_job.is_running());
        if second != self.state().second_asked {
            self.store.update_silently(|state| {
                // The old page of examples stays until the new one comes, so that nothing jumps.
                if second.is_none() || state.section == Section::Upper {
                    (state.examples, state.staged) = (None, None);
                }
                state.second_asked = second.clone();
            });
            self.start(&self.second_job, second);
        }
    }

    fn start(&self, job: &Job, request: Option<Request>) {
        let receive = self.store.on(Transient::receive);
        match request {
            Some(request) => job.start(request, move |reply| receive.emit(reply)),
            None => job.reset(),
        }
    }
}
