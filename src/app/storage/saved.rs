//! A room's handle to its work: one value with undo, saved at every change, and opened from links.

use std::rc::Rc;

use codec::saves::{Status, Work};
use gloo::events::EventListener;
use gloo::utils::window;
use twisty::PuzzleKind;
use yew::prelude::*;

use super::document::Document;
use super::snapshot::Snapshot;
use super::{entries, migration, records};
use crate::routing::use_visit;
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Alert, Button, UndoButtons};
use crate::wording::shared as say;

/// A store whose value is saved.
#[derive(Clone)]
pub(crate) struct Saved<T>(Store<Document<T>>);

impl<T> PartialEq for Saved<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The work that this visit is to show, or else the example.
#[hook]
pub(crate) fn use_saved<T: Work, F: Fn() -> T>(example: F) -> Saved<T> {
    use_saved_for(None, example)
}

/// As [`use_saved`], for work of which each puzzle has its own.
#[hook]
pub(crate) fn use_saved_for<T: Work, F: Fn() -> T>(
    puzzle: Option<PuzzleKind>,
    example: F,
) -> Saved<T> {
    let visit = use_visit();
    let open = || {
        migration::migrate::<T>(puzzle);
        Document::open(records::kind_name(T::KIND, puzzle), &visit.route, &example)
    };
    let (store, opened) = (use_store(open), use_mut_ref(|| (visit.number, puzzle)));
    if opened.replace((visit.number, puzzle)) != (visit.number, puzzle) {
        store.update_silently(|document| *document = open());
    }
    use_effect_with(
        (),
        cloned!([store], move |()| {
            // A tab that the browser has frozen hears nothing until it is shown again.
            let listeners = ["storage", "pageshow", "visibilitychange"].map(|event| {
                let store = store.clone();
                EventListener::new(&window(), event, move |_| {
                    if store.update(Document::refresh) {
                        ui::toast(say::BROUGHT_UP_DATE);
                    }
                })
            });
            || drop(listeners)
        }),
    );
    Saved(store)
}

impl<T: Work> Saved<T> {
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

    /// Saves how far the user has come, such as a chosen tab or a move. It is no step to undo.
    pub(crate) fn amend(&self, change: impl FnOnce(&mut T)) {
        let value = self.changed(change);
        self.0.update(|document| document.amend(value));
    }

    /// Makes what is on show, even a link that is untouched, the work that the next room opens.
    pub(crate) fn take_in_hand(&self) {
        self.0.update(Document::take_in_hand);
    }

    /// Adds what was worked out unasked, such as a solver's answer.
    pub(crate) fn annotate(&self, change: impl FnOnce(&mut T)) {
        let value = self.changed(change);
        self.0.update(|document| document.annotate(value));
    }

    /// Starts other work in a record of its own. Undo returns to the old, and so does its record.
    pub(crate) fn start(&self, change: impl FnOnce(&mut T)) {
        let other = Snapshot::new(self.changed(change), Status::Own);
        self.0.update(|document| document.switch(other));
    }

    /// Takes the work off the lists, and turns to the latest that is left.
    pub(crate) fn remove(&self, example: T) {
        let title = self.get().title();
        self.0.update(|document| document.remove(example));
        let undo = self.0.on(|document, ()| document.step(-1));
        ui::toast_with_undo(&say::removed(&title), undo);
    }

    /// All the work of this kind, the oldest first: each piece, and a callback that turns to it
    /// unless it is on show.
    pub(crate) fn all(&self) -> Vec<(Rc<T>, Option<Callback<()>>)> {
        let document = self.0.get();
        let choice = |other: Snapshot<T>| match other.id.as_deref() == document.id() {
            true => (document.value(), None),
            false => {
                let value = Rc::clone(&other.value);
                (value, Some(self.0.on(move |document, ()| document.switch(other.clone()))))
            }
        };
        let mut all: Vec<_> = document.siblings().into_iter().map(choice).collect();
        if all.iter().all(|(_, open)| open.is_some()) {
            all.push((document.value(), None));
        }
        all
    }

    /// A callback that edits.
    pub(crate) fn on_edit<I>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        self.bind(move |saved, input| saved.edit(|value| change(value, input)))
    }

    /// A callback that amends.
    pub(crate) fn on_amend<I>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        self.bind(move |saved, input| saved.amend(|value| change(value, input)))
    }

    /// Why the link could not be read; or, while a link is on show, the way to the user's own work.
    pub(crate) fn link_notice(&self) -> Html {
        let document = self.0.get();
        html! {
            if let Some((record, address)) = document.hidden.clone() {
                <div class="note spread link-notice">
                    <p>{say::CAME_FROM_LINK}</p>
                    <Button label={say::SHOW_MY_OWN} on_click={move |()| entries::show(&record, &address)} />
                </div>
            } else {
                <Alert message={&document.link_error} />
            }
        }
    }

    pub(crate) fn undo_buttons(&self) -> Html {
        let [can_undo, can_redo] = [-1, 1].map(|direction| self.0.get().can_step(direction));
        html! { <UndoButtons {can_undo} {can_redo} on_step={self.0.on(Document::step)} /> }
    }

    /// The change is made to the latest state, and outside the store's borrow, so it may read it.
    fn changed(&self, change: impl FnOnce(&mut T)) -> T {
        self.0.update_silently(Document::refresh);
        let mut value = T::clone(&self.get());
        change(&mut value);
        value
    }
}
