//! The two places where text is kept. Either may be denied or full at any moment.

use gloo::utils::window;
use web_sys::Storage;

fn keys_in(storage: Option<Storage>, prefix: &str) -> Vec<String> {
    let Some(storage) = storage else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or_default()).filter_map(|at| storage.key(at).ok()?);
    keys.filter(|key| key.starts_with(prefix)).collect()
}

/// What belongs to this tab: `sessionStorage`, and the page's memory for what that refuses.
pub(super) mod tab {
    use super::*;

    use crate::page_memory;

    fn storage() -> Option<Storage> {
        window().session_storage().ok()?
    }

    pub(crate) fn get(key: &str) -> Option<String> {
        page_memory::get(key).or_else(|| storage()?.get_item(key).ok()?)
    }

    pub(crate) fn set(key: &str, text: &str) {
        // If the new text does not fit, the old one must not come back after a reload.
        remove(key);
        if storage().is_none_or(|storage| storage.set_item(key, text).is_err()) {
            page_memory::set(key, Some(text));
        }
    }

    pub(crate) fn remove(key: &str) {
        page_memory::set(key, None);
        storage().map(|storage| storage.remove_item(key));
    }

    /// In order.
    pub(crate) fn keys(prefix: &str) -> Vec<String> {
        let mut keys = keys_in(storage(), prefix);
        keys.extend(page_memory::keys().into_iter().filter(|key| key.starts_with(prefix)));
        keys.sort();
        keys
    }

    /// Forgets all but the last so many keys.
    pub(crate) fn trim(prefix: &str, most: usize) {
        keys(prefix).iter().rev().skip(most).for_each(|key| remove(key));
    }
}

/// What all tabs share, and what outlasts them: `localStorage`. What it refuses stays in the tab.
pub(super) mod lasting {
    use super::*;

    fn storage() -> Option<Storage> {
        window().local_storage().ok()?
    }

    pub(crate) fn get(key: &str) -> Option<String> {
        tab::get(key).or_else(|| storage()?.get_item(key).ok()?)
    }

    /// Whether it will outlast the tab. The user is told if it will not.
    pub(crate) fn set(key: &str, text: &str) -> bool {
        let is_stored = storage().is_some_and(|storage| storage.set_item(key, text).is_ok());
        if is_stored {
            tab::remove(key);
        } else {
            tab::set(key, text);
            crate::ui::show_notice("storage-notice");
        }
        is_stored
    }

    pub(crate) fn remove(key: &str) {
        tab::remove(key);
        storage().map(|storage| storage.remove_item(key));
    }

    pub(crate) fn items(prefix: &str) -> Vec<(String, String)> {
        let mut keys = [keys_in(storage(), prefix), tab::keys(prefix)].concat();
        keys.sort();
        keys.dedup();
        keys.into_iter().filter_map(|key| get(&key).map(|text| (key, text))).collect()
    }
}
