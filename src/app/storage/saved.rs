//! A room's handle to its work: one value with undo, saved at every change, and opened from links.

use std::rc::Rc;

use codec::link::{Pack, Route};
use errors::Report;
use yew::prelude::*;

use super::document::Document;
use crate::routing::RoomProps;
use crate::store::{Bind, Store, use_store};
use crate::ui::{Alert, UndoButtons};

/// A store whose value is saved.
#[derive(Clone)]
pub(crate) struct Saved<T>(Store<Document<T>>);

impl<T> PartialEq for Saved<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The work saved under `name` (letters, digits and hyphens), or else the example.
#[hook]
pub(crate) fn use_saved<T, F>(name: &str, example: F) -> Saved<T>
where
    T: Pack + Clone + 'static,
    F: Fn() -> T,
{
    let store = use_store(|| Document::open(name, &example));
    if store.get().name() != name {
        store.update_silently(|document| *document = Document::open(name, example));
    }
    Saved(store)
}

impl<T: Pack + Clone + 'static> Saved<T> {
    pub(crate) fn get(&self) -> Rc<T> {
        self.0.get().value()
    }

    /// Makes a change that can be undone.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut T)) {
        let value = self.changed(change);
        self.0.update(|document| document.edit(value, None));
    }

    /// Makes a change that is undone together with those just before it in the same `run`.
    pub(crate) fn edit_run(&self, run: &'static str, change: impl FnOnce(&mut T)) {
        let value = self.changed(change);
        self.0.update(|document| document.edit(value, Some(run)));
    }

    /// Makes a change that is saved but is no step to undo: a chosen tab, or a solver's answer.
    pub(crate) fn amend(&self, change: impl FnOnce(&mut T)) {
        let value = self.changed(change);
        self.0.update(|document| document.amend(value));
    }

    /// Starts on other work, as from a file. The old is kept as a version, and Undo returns to it.
    pub(crate) fn replace(&self, value: T) {
        self.0.update(|document| document.replace(value));
    }

    /// A callback that edits.
    pub(crate) fn on_edit<I>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        self.bind(move |saved, input| saved.edit(|value| change(value, input)))
    }

    /// A callback that amends.
    pub(crate) fn on_amend<I>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        self.bind(move |saved, input| saved.amend(|value| change(value, input)))
    }

    /// Opens what the visit's link holds, if anything. Call it at every render, before `get`.
    ///
    /// A link overwrites the save only once it is worked on, and the old work is then kept.
    pub(crate) fn follow_link(
        &self,
        props: &RoomProps,
        read: impl FnOnce(&Route) -> Result<Option<T>, Report>,
    ) {
        if self.0.get().visit != Some(props.visit) {
            let linked = read(&props.route);
            self.0.update_silently(|document| document.open_link(props.visit, linked));
        }
    }

    /// An alert if the link could not be read, until the next edit or visit.
    pub(crate) fn link_alert(&self) -> Html {
        html! { <Alert message={&self.0.get().link_error} /> }
    }

    pub(crate) fn undo_buttons(&self) -> Html {
        let [can_undo, can_redo] = [-1, 1].map(|direction| self.0.get().can_step(direction));
        html! { <UndoButtons {can_undo} {can_redo} on_step={self.0.on(Document::step)} /> }
    }

    /// The change is made outside the store's borrow, so it may read the store.
    fn changed(&self, change: impl FnOnce(&mut T)) -> T {
        let mut value = T::clone(&self.get());
        change(&mut value);
        value
    }
}
