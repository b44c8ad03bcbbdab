//! The two places where text is kept. Either may be denied or full at any moment.

use std::cell::RefCell;

use codec::saves::backup::{ASIDE, Item, SAVE};
use gloo::utils::window;
use web_sys::Storage;

/// Items in the page's own memory, which is the one place that cannot fail.
#[derive(Default)]
struct Memory(RefCell<Vec<Item>>);

impl Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|item| item.key == key).map(|item| item.text.clone())
    }

    fn set(&self, key: &str, text: &str) {
        self.remove(key);
        self.0.borrow_mut().push(Item { key: key.to_owned(), text: text.to_owned() });
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|item| item.key != key);
    }
}

fn is_work(key: &str) -> bool {
    key.starts_with(SAVE) || key.starts_with(ASIDE)
}

fn work_in(storage: Option<Storage>) -> Vec<Item> {
    let Some(storage) = storage else { return Vec::new() };
    let item = |index| {
        let key = storage.key(index).ok()?.filter(|key| is_work(key))?;
        Some(Item { text: storage.get_item(&key).ok()??, key })
    };
    (0..storage.length().unwrap_or_default()).filter_map(item).collect()
}

/// What all tabs share, and what outlasts them: `localStorage`.
pub(super) mod local {
    use super::*;

    thread_local! {
        static WRITTEN: Memory = Memory::default();
    }

    fn storage() -> Option<Storage> {
        window().local_storage().ok()?
    }

    pub(crate) fn get(key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    /// Whether it was stored.
    pub(crate) fn set(key: &str, text: &str) -> bool {
        let stored = storage().is_some_and(|storage| storage.set_item(key, text).is_ok());
        if stored {
            WRITTEN.with(|written| written.set(key, text));
        }
        stored
    }

    /// Whether this is the last text that this tab managed to store under the key.
    pub(crate) fn was_written_here(key: &str, text: &str) -> bool {
        WRITTEN.with(|written| written.get(key)).as_deref() == Some(text)
    }

    pub(crate) fn remove(key: &str) {
        storage().map(|storage| storage.remove_item(key));
    }

    pub(crate) fn items() -> Vec<Item> {
        work_in(storage())
    }
}

/// What belongs to this tab: its memory, and `sessionStorage` so that a reload keeps it.
pub(super) mod session {
    use super::*;

    thread_local! {
        static MEMORY: Memory = Memory::default();
    }

    fn storage() -> Option<Storage> {
        window().session_storage().ok()?
    }

    pub(crate) fn get(key: &str) -> Option<String> {
        MEMORY.with(|memory| memory.get(key)).or_else(|| storage()?.get_item(key).ok()?)
    }

    /// Keeps a text until the next reload.
    pub(crate) fn remember(key: &str, text: &str) {
        MEMORY.with(|memory| memory.set(key, text));
    }

    pub(crate) fn set(key: &str, text: &str) {
        // If the new text does not fit, the old one must not come back after a reload.
        remove(key);
        remember(key, text);
        storage().map(|storage| storage.set_item(key, text));
    }

    pub(crate) fn remove(key: &str) {
        MEMORY.with(|memory| memory.remove(key));
        storage().map(|storage| storage.remove_item(key));
    }

    pub(crate) fn items() -> Vec<Item> {
        let mut items = MEMORY.with(|memory| memory.0.borrow().clone());
        items.retain(|item| is_work(&item.key));
        for stored in work_in(storage()) {
            if items.iter().all(|item| item.key != stored.key) {
                items.push(stored);
            }
        }
        items
    }
}
