//! Reads and writes one named save, and never overwrites work that the user has not seen.

use codec::link::Pack;
use codec::saves::backup::SAVE;
use codec::saves::{decode, encode};

use super::versions::{self, Reason, Version};
use super::web::{local, session};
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
        if versions::keep(name, &text, Reason::Unreadable) && local::get(&key) == Some(text) {
            local::remove(&key);
        }
        ui::show_notice("unreadable-notice");
        None
    };
    let latest = local::get(&key).and_then(check);
    let text = session::get(&key).and_then(check).or(latest)?;
    session::remember(&key, &text);
    Some(text)
}

/// Saves, after keeping the earlier save aside if there is a reason to.
pub(super) fn save_text(name: &str, text: &str, reason: Option<Reason>) {
    let key = [SAVE, name].concat();
    let own = session::get(&key);
    session::remove(&link_key(name));
    let mut may_overwrite = true;
    if let Some(other) = local::get(&key)
        && own.as_ref() != Some(&other)
        && other != text
        && !local::was_written_here(&key, &other)
    {
        may_overwrite = versions::keep(name, &other, reason.unwrap_or(Reason::OtherTab));
        if reason.is_none() {
            ui::show_notice("other-tab-notice");
        }
    }
    if let (Some(reason), Some(own)) = (reason, own.filter(|own| own != text)) {
        may_overwrite &= versions::keep(name, &own, reason);
    }
    session::set(&key, text);
    if !(may_overwrite && local::set(&key, text)) {
        ui::show_notice("storage-notice");
    }
}

/// Makes a version the current save, and keeps the current one as a version in its place.
pub(crate) fn restore(version: &Version) {
    save_text(&version.name, &version.item.text, Some(Reason::Replaced));
    if local::items().iter().filter(|item| item.text == version.item.text).count() > 1 {
        version.delete();
    }
}

/// Where a tab notes that its save is of a link. Every save clears the note.
pub(super) fn link_key(name: &str) -> String {
    format!("cubarium/link/{name}")
}
