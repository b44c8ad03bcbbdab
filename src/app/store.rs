//! State that closures always see as it is now, and whose changes redraw its component.
//!
//! Yew's `use_state` hands out the value of one render, which is stale by the time that a worker
//! replies or a timer fires. What a user made belongs in `storage::Saved`, which is built on this.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

/// A handle to a component's state.
pub(crate) struct Store<T> {
    state: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub(crate) fn use_store<T: 'static, F: FnOnce() -> T>(initial: F) -> Store<T> {
    Store { state: use_mut_ref(initial), redraw: use_force_update() }
}

impl<T: 'static> Store<T> {
    /// The present state. Let go of it before the next change.
    pub(crate) fn get(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    pub(crate) fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let outcome = self.update_silently(change);
        self.redraw.force_update();
        outcome
    }

    /// Changes the state without a redraw, as a render must if it is ever to end.
    pub(crate) fn update_silently<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.state.borrow_mut())
    }

    /// A callback that updates the state.
    pub(crate) fn on<I>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        self.bind(move |store, input| store.update(|state| change(state, input)))
    }
}

impl<T> Clone for Store<T> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), redraw: self.redraw.clone() }
    }
}

/// The state changes in place, so a component that is handed it is drawn whenever its parent is.
impl<T> PartialEq for Store<T> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Makes callbacks that hold their own clone of a handle.
pub(crate) trait Bind: Clone + 'static {
    fn bind<I, O>(&self, handler: impl Fn(&Self, I) -> O + 'static) -> Callback<I, O> {
        let handle = self.clone();
        Callback::from(move |input| handler(&handle, input))
    }
}

impl<T: Clone + 'static> Bind for T {}
