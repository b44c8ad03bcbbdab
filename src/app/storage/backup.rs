//! All saved work at once, for a file.

use codec::saves::backup::{Item, SAVE};

use super::records::save_text;
use super::versions::{self, Reason};
use super::web::{local, session};

/// Everything for a backup. Where this tab and another differ, the other's counts as kept aside.
pub(crate) fn export() -> Vec<Item> {
    let mut items = local::items();
    for own in session::items() {
        if items.contains(&own) {
            continue;
        }
        if let Some(other) = items.iter_mut().find(|item| item.key == own.key) {
            other.key = versions::key(own.key.trim_start_matches(SAVE), Reason::OtherTab);
        }
        items.push(own);
    }
    items
}

/// Adds a backup's items. The work that they replace is kept aside.
pub(crate) fn import(items: &[Item]) {
    for Item { key, text } in items {
        match key.strip_prefix(SAVE) {
            Some(name) => save_text(name, text, Some(Reason::Replaced)),
            None => drop(versions::put(key, text)),
        }
    }
}
