//! A room's work: one value with undo, saved at every change, and opened from links.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use codec::link::{Pack, Route};
use codec::saves::encode;
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use yew::prelude::*;

use super::aside::Reason;
use super::history::History;
use super::shelves::tab;
use crate::rooms::RoomProps;
use crate::{routing, ui};

/// A handle to saved work. Its clones all see the latest value, so closures never go stale.
pub(crate) struct Saved<T> {
    work: Rc<Work>,
    value: PhantomData<T>,
}

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        Self { work: Rc::clone(&self.work), value: PhantomData }
    }
}

/// The work saved under `name` (letters, digits and hyphens), or else the example.
#[hook]
pub(crate) fn use_saved<T, F>(name: &str, example: F) -> Saved<T>
where
    T: Pack + Clone + 'static,
    F: FnOnce() -> T,
{
    let redraw = use_force_update();
    let work = use_memo(name.to_owned(), |name| {
        Work::new(name, State::of(super::load(name).unwrap_or_else(example)), redraw)
    });
    Saved { work, value: PhantomData }
}

impl<T: Pack + Clone + 'static> Saved<T> {
    pub(crate) fn get(&self) -> Rc<T> {
        self.work.history.borrow().present().value.clone().downcast().ok().unwrap_throw()
    }

    /// Makes a change that can be undone.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut T)) {
        self.work.edit(self.changed(change), None);
    }

    /// Makes a change that is undone together with those just before it in the same `run`.
    pub(crate) fn edit_run(&self, run: &'static str, change: impl FnOnce(&mut T)) {
        self.work.edit(self.changed(change), Some(run));
    }

    /// Makes a change that is saved but is no step to undo: a chosen tab, or a solver's answer.
    pub(crate) fn amend(&self, change: impl FnOnce(&mut T)) {
        self.work.amend(self.changed(change));
    }

    /// Starts on other work, as from a file. The old work is kept aside, and Undo returns to it.
    pub(crate) fn replace(&self, value: T) {
        self.work.replaces_save.set(true);
        self.work.edit(State::of(value), None);
    }

    /// Opens what the visit's link holds, if anything. Call it at every render, before `get`.
    ///
    /// A link overwrites the save only once it is worked on, and the old work is then kept aside.
    pub(crate) fn follow(
        &self,
        props: &RoomProps,
        read: impl FnOnce(&Route) -> Result<Option<T>, String>,
    ) {
        if self.work.visit.replace(Some(props.visit)) != Some(props.visit) {
            self.work.open_link(read(&props.route).map(|value| value.map(State::of)));
        }
    }

    /// An alert if the link could not be read, until the next edit or visit.
    pub(crate) fn link_alert(&self) -> Html {
        self.work.link_error.borrow().as_deref().map(ui::alert).unwrap_or_default()
    }

    /// Undo and Redo. While they are shown, Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y work too.
    pub(crate) fn undo_buttons(&self) -> Html {
        self.work.undo_buttons()
    }

    fn changed(&self, change: impl FnOnce(&mut T)) -> State {
        let mut value = T::clone(&self.get());
        change(&mut value);
        State::of(value)
    }
}

/// A value with its type erased, so that every room shares the code below.
struct State {
    value: Rc<dyn Any>,
    text: String,
}

impl State {
    fn of<T: Pack + 'static>(value: T) -> Self {
        Self { text: encode(&value), value: Rc::new(value) }
    }
}

struct Work {
    name: String,
    history: RefCell<History<State>>,
    redraw: UseForceUpdateHandle,
    visit: Cell<Option<u32>>,
    link_error: RefCell<Option<String>>,
    /// The link that the present state came from, if it has been amended at most.
    link: RefCell<Option<String>>,
    /// Whether the next save is of other work than the last.
    replaces_save: Cell<bool>,
}

impl Work {
    fn new(name: &str, state: State, redraw: UseForceUpdateHandle) -> Self {
        Self {
            link: RefCell::new(tab::get(&link_key(name))),
            name: name.to_owned(),
            history: RefCell::new(History::new(state)),
            redraw,
            visit: Cell::default(),
            link_error: RefCell::default(),
            replaces_save: Cell::default(),
        }
    }

    fn open_link(&self, read: Result<Option<State>, String>) {
        self.link_error.replace(read.as_ref().err().cloned());
        // The same link again is a reload, which goes on from where the user was.
        if let Ok(Some(state)) = read
            && self.link.replace(Some(state.text.clone())).as_ref() != Some(&state.text)
        {
            self.replaces_save.set(true);
            self.history.borrow_mut().record(state, None);
        }
    }

    fn edit(&self, state: State, run: Option<&'static str>) {
        if state.text == self.history.borrow().present().text {
            return self.amend(state);
        }
        self.history.borrow_mut().record(state, run);
        self.move_on();
    }

    fn amend(&self, state: State) {
        let changed = state.text != self.history.borrow().present().text;
        self.history.borrow_mut().amend(state);
        if changed {
            self.save();
        }
        self.redraw.force_update();
    }

    fn step(&self, direction: isize) {
        if self.history.borrow_mut().step(direction) {
            self.move_on();
        }
    }

    /// Saves a state that the link in the address bar no longer describes.
    fn move_on(&self) {
        self.link.take();
        self.link_error.take();
        if self.visit.get().is_some() {
            routing::forget_link();
        }
        self.save();
        self.redraw.force_update();
    }

    fn save(&self) {
        let key = link_key(&self.name);
        // Work that is only an earlier link would crowd real work out of what is kept aside.
        let replaces_work = self.replaces_save.take() && tab::get(&key).is_none();
        let reason = replaces_work.then_some(Reason::Replaced);
        super::save_text(&self.name, &self.history.borrow().present().text, reason);
        if let Some(link) = &*self.link.borrow() {
            tab::set(&key, link);
        }
    }

    fn undo_buttons(self: &Rc<Self>) -> Html {
        let work = Rc::clone(self);
        let possible = [-1, 1].map(|direction| self.history.borrow().can_step(direction));
        html! { <UndoButtons {possible} on_step={move |direction| work.step(direction)} /> }
    }
}

/// Where a tab notes that its save is of a link. Every save clears the note.
pub(super) fn link_key(name: &str) -> String {
    ["cubarium/link/", name].concat()
}

#[derive(PartialEq, Properties)]
struct UndoProps {
    possible: [bool; 2],
    on_step: Callback<isize>,
}

#[component]
fn UndoButtons(props: &UndoProps) -> Html {
    use_effect_with(props.on_step.clone(), |on_step| {
        let on_step = on_step.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let on_key = move |event: &Event| {
            if let Some(direction) = event.dyn_ref().and_then(shortcut) {
                event.prevent_default();
                on_step.emit(direction);
            }
        };
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), "keydown", options, on_key);
        || drop(listener)
    });
    let button = |label, icon, direction, possible: bool| {
        let on_step = props.on_step.clone();
        ui::button(label, move || on_step.emit(direction))
            .icon_only(icon)
            .disabled(!possible)
            .view()
    };
    let [undo, redo] = props.possible;
    ui::group("row tight", [button("Undo", "undo", -1, undo), button("Redo", "redo", 1, redo)])
}

/// The direction that a key asks for. A text box keeps its own undo.
fn shortcut(event: &KeyboardEvent) -> Option<isize> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || ui::is_typing(event) {
        return None;
    }
    match event.key().as_str() {
        "z" | "Z" if !event.shift_key() => Some(-1),
        "z" | "Z" | "y" => Some(1),
        _ => None,
    }
}
