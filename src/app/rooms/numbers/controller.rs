//! The room's handle, and the jobs that keep its results in step with its choices.
//!
//! Controls change only the state. Each render then works out which requests that state needs,
//! and starts those that differ from the last, so no answer can outlive its request.

use std::cell::Ref;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use numbers::messages::Request;
use numbers::{Section, Selection};
use yew::prelude::*;

use super::transient::{Results, Transient};
use crate::puzzle::prefers_less_motion;
use crate::routing;
use crate::routing::RoomProps;
use crate::store::{Bind, Store, use_store};
use crate::ui::Button;
use crate::worker::{self, Job, use_job};

/// A census is over too soon to be seen, so its distances are shown at this pace.
const PACE_MS: u32 = 240;
/// Past this many distances, the rest are shown at once.
const MOST_PACED: usize = 26;

#[derive(Clone)]
pub(super) struct Controller {
    pub(super) store: Store<Transient>,
    pub(super) main_job: Job,
    /// For examples, or a position to solve.
    pub(super) second_job: Job,
}

#[hook]
pub(super) fn use_controller(props: &RoomProps) -> Controller {
    let store = use_store(Transient::new);
    let room = Controller { store: store.clone(), main_job: use_job(), second_job: use_job() };
    if store.get().visit != Some(props.visit) {
        room.follow(props);
    }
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
        self.store.update(|state| {
            change(&mut state.selections[state.section as usize]);
            state.link_error = None;
            routing::rewrite(&state.selection().route());
        });
    }

    /// Changes what is counted.
    pub(super) fn choose(&self, change: impl FnOnce(&mut Selection)) {
        self.start_afresh();
        self.adjust(|selection| {
            (selection.distance, selection.page) = (None, 0);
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
            self.store.update(|state| state.section = section);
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
                    <p class="muted">{"Cancelled."}</p>
                    <Button label="Start again" icon="reset"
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

    fn follow(&self, props: &RoomProps) {
        self.start_afresh();
        self.store.update_silently(|state| {
            (state.visit, state.link_error) = (Some(props.visit), None);
            match Selection::from_route(&props.route) {
                Ok(selection) => state.select(selection),
                Err(error) => state.link_error = Some(error),
            }
        });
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
                    (state.examples, state.staged, state.step) = (None, None, 0);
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
