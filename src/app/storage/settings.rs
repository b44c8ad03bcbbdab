//! What the user prefers. A setting has one value for all tabs, and no undo.

use codec::link::Pack;
use codec::saves::backup::SAVE;
use codec::saves::{decode, encode};
use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::aside::{self, Reason};
use super::web::lasting;
use crate::store::Bind;

/// The event by which a tab tells itself what `storage` tells the others.
const CHANGED: &str = "cubarium-setting";

/// The value under a name, which is of letters, digits and hyphens.
pub(crate) fn load<T: Pack>(name: &str) -> Option<T> {
    let key = [SAVE, name].concat();
    let text = lasting::get(&key)?;
    let value = decode(&text).ok();
    if value.is_none() && aside::keep(name, &text, Reason::Unreadable) {
        lasting::remove(&key);
    }
    value
}

pub(crate) fn save<T: Pack>(name: &str, value: &T) {
    save_text(name, &encode(value));
}

/// Saves, and keeps the earlier value aside.
pub(crate) fn replace(name: &str, text: &str) {
    if let Some(earlier) = lasting::get(&[SAVE, name].concat()).filter(|earlier| earlier != text) {
        aside::keep(name, &earlier, Reason::Replaced);
    }
    save_text(name, text);
}

fn save_text(name: &str, text: &str) {
    lasting::set(&[SAVE, name].concat(), text);
    let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
}

/// A setting as it was at this render.
#[derive(Clone, PartialEq)]
pub(crate) struct Setting<T> {
    name: &'static str,
    pub(crate) value: T,
}

/// The component is redrawn when the setting changes, in any tab.
#[hook]
pub(crate) fn use_setting<T>(name: &'static str) -> Setting<T>
where
    T: Pack + Clone + Default + PartialEq + 'static,
{
    let value = use_state_eq(|| load::<T>(name).unwrap_or_default());
    let setter = value.setter();
    use_memo((), |()| {
        [CHANGED, "storage"].map(|event| {
            let setter = setter.clone();
            EventListener::new(&window(), event, move |_| {
                setter.set(load(name).unwrap_or_default())
            })
        })
    });
    Setting { name, value: T::clone(&value) }
}

impl<T: Pack + Clone + Default + 'static> Setting<T> {
    pub(crate) fn change(&self, change: impl FnOnce(&mut T)) {
        let mut value = load(self.name).unwrap_or_default();
        change(&mut value);
        save(self.name, &value);
    }

    pub(crate) fn on<I>(&self, change: impl Fn(&mut T, I) + 'static) -> Callback<I> {
        self.bind(move |setting, input| setting.change(|value| change(value, input)))
    }
}
