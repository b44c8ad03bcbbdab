//! The room's handle, for views to read and for their callbacks to change.

use std::rc::Rc;

use errors::Report;
use magic::messages::{CheckedCube, Listing};
use magic::state::{Appearance, MagicState, Tab, UserCube};
use yew::prelude::*;

use super::transient::{Entry, Input, Transient};
use crate::storage::Saved;
use crate::store::{Bind, Store};
use crate::worker::Job;

#[derive(Clone)]
pub(super) struct Controller {
    pub(super) saved: Saved<MagicState>,
    /// Saved apart from the rest, so that a click never writes a large cube again.
    pub(super) user_cube: Saved<UserCube>,
    pub(super) transient: Store<Transient>,
    /// Fetches the cube on show.
    pub(super) job: Job,
    /// For what the user asks besides: a new search, a list, or reading a large text.
    pub(super) secondary_job: Job,
}

impl Controller {
    pub(super) fn state(&self) -> MagicState {
        *self.saved.get()
    }

    /// The part of the state that decides which cube is shown.
    pub(super) fn choice(&self) -> MagicState {
        MagicState { appearance: Appearance::PLAIN, ..self.state() }
    }

    /// Whether the results are for the present choice, or for the one just before it.
    pub(super) fn has_results(&self) -> bool {
        let gave_up = self.job.error().is_some() || self.job.was_cancelled();
        !gave_up && self.transient.get().tab == Some(self.state().tab)
    }

    pub(super) fn checked(&self) -> Option<Rc<CheckedCube>> {
        self.transient.get().checked.clone().filter(|_| self.has_results())
    }

    pub(super) fn square(&self) -> Option<Rc<(magic::MagicSquare, Vec<Report>)>> {
        self.transient.get().square.clone().filter(|_| self.has_results())
    }

    pub(super) fn listing(&self) -> Option<Rc<Listing>> {
        self.transient.get().listing.clone().filter(|_| self.has_results())
    }

    pub(super) fn open(&self, tab: Tab) {
        self.forget_entry();
        self.secondary_job.reset();
        self.saved.amend(|state| state.open(tab));
    }

    /// A callback for a control that chooses which cube is shown.
    pub(super) fn on_edit<I: 'static>(&self, change: fn(&mut MagicState, I)) -> Callback<I> {
        self.bind(move |room, input| {
            room.forget_entry();
            room.saved.edit(|state| change(state, input));
        })
    }

    /// Keeps what was given to an input, and the state that it means unless it has an error.
    pub(super) fn enter(
        &self,
        input: Input,
        text: String,
        meaning: Result<MagicState, impl Into<Report>>,
    ) {
        let error = meaning.map(|new| self.saved.edit_run("typing", |state| *state = new)).err();
        let entry = Entry { input, text, error: error.map(Into::into), choice: self.choice() };
        self.transient.update(|transient| transient.entry = Some(entry));
    }

    /// An input's text and its error, if it is being typed in.
    pub(super) fn entry(&self, input: Input) -> (Option<String>, Option<Report>) {
        match &self.transient.get().entry {
            Some(entry) if entry.input == input && entry.choice == self.choice() => {
                (Some(entry.text.clone()), entry.error.clone())
            }
            _ => (None, None),
        }
    }

    pub(super) fn forget_entry(&self) {
        self.transient.update(|transient| transient.entry = None);
    }

    pub(super) fn point_at(&self, position: Option<usize>) {
        if self.transient.get().pointed != position {
            self.transient.update(|transient| transient.pointed = position);
        }
    }
}
