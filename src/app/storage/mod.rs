//! Saved work: [`use_saved`] gives a room undo, saving and links over one value.
//!
//! Nothing is overwritten unseen. A save that cannot be read, that another tab wrote, or that a
//! link replaces is first kept aside, where the settings page can restore or export it.

pub(crate) mod aside;
mod history;
mod saved;
mod shelves;

use codec::link::Pack;
use codec::saves::backup::{ASIDE, Item, SAVE};
use codec::saves::{decode, encode};

use aside::Reason;
pub(crate) use saved::{Saved, use_saved};
use shelves::{browser, tab};

use crate::ui;

/// The value saved under a name, which is of letters, digits and hyphens.
pub(crate) fn load<T: Pack>(name: &str) -> Option<T> {
    decode(&load_text(name, |text| decode::<T>(text).is_ok())?).ok()
}

/// Saves a setting that needs no undo.
pub(crate) fn save<T: Pack>(name: &str, value: &T) {
    save_text(name, &encode(value), None);
}

/// This tab's own version if it has one, and otherwise the one last saved in any tab.
fn load_text(name: &str, is_readable: fn(&str) -> bool) -> Option<String> {
    let key = [SAVE, name].concat();
    let check = |text: String| {
        if is_readable(&text) {
            return Some(text);
        }
        if aside::keep(name, &text, Reason::Unreadable) && browser::get(&key) == Some(text) {
            browser::remove(&key);
        }
        ui::show_notice("unreadable-notice");
        None
    };
    let latest = browser::get(&key).and_then(check);
    let text = tab::get(&key).and_then(check).or(latest)?;
    tab::remember(&key, &text);
    Some(text)
}

/// Saves, after keeping the earlier save aside if there is a reason to.
fn save_text(name: &str, text: &str, reason: Option<Reason>) {
    let key = [SAVE, name].concat();
    let own = tab::get(&key);
    tab::remove(&saved::link_key(name));
    let mut may_overwrite = true;
    if let Some(other) = browser::get(&key)
        && own.as_ref() != Some(&other)
        && other != text
        && !browser::was_written_here(&key, &other)
    {
        may_overwrite = aside::keep(name, &other, reason.unwrap_or(Reason::OtherTab));
        if reason.is_none() {
            ui::show_notice("other-tab-notice");
        }
    }
    if let (Some(reason), Some(own)) = (reason, own.filter(|own| own != text)) {
        may_overwrite &= aside::keep(name, &own, reason);
    }
    tab::set(&key, text);
    if !(may_overwrite && browser::set(&key, text)) {
        ui::show_notice("storage-notice");
    }
}

/// Everything for a backup. Where this tab and another differ, the other's counts as kept aside.
pub(crate) fn export() -> Vec<Item> {
    let mut items = browser::items();
    for own in tab::items() {
        if items.contains(&own) {
            continue;
        }
        if let Some(other) = items.iter_mut().find(|item| item.key == own.key) {
            other.key = aside::key(own.key.trim_start_matches(SAVE), Reason::OtherTab);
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
            None => drop(aside::put(key, text)),
        }
    }
}

fn is_work(key: &str) -> bool {
    key.starts_with(SAVE) || key.starts_with(ASIDE)
}
