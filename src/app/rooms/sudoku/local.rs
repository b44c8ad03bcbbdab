//! State that is not saved, and that closures always see as it is now.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

pub(super) struct Local<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        Self { value: Rc::clone(&self.value), redraw: self.redraw.clone() }
    }
}

#[hook]
pub(super) fn use_local<T: Default + 'static>() -> Local<T> {
    Local { value: use_mut_ref(T::default), redraw: use_force_update() }
}

impl<T> Local<T> {
    pub(super) fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.borrow_mut());
        self.redraw.force_update();
    }
}
