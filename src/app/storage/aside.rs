//! Texts that are in nobody's use but must not be lost: unreadable ones, and replaced settings.

use codec::saves::backup::ASIDE;

use super::web::lasting;
use crate::ui;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    Unreadable,
    Replaced,
}

#[derive(Clone)]
pub(crate) struct KeptAside {
    key: String,
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) reason: Reason,
    /// Milliseconds since 1970.
    pub(crate) time: u64,
}

impl KeptAside {
    fn read((key, text): (String, String)) -> Option<Self> {
        let (time, rest) = key.strip_prefix(ASIDE)?.split_once('/')?;
        let (word, name) = rest.split_once('/')?;
        let reason = if word == "unreadable" { Reason::Unreadable } else { Reason::Replaced };
        Some(Self { time: time.parse().ok()?, name: name.to_owned(), reason, key, text })
    }

    pub(crate) fn delete(&self) {
        lasting::remove(&self.key);
    }

    pub(crate) fn put_back(&self) {
        lasting::set(&self.key, &self.text);
    }
}

/// The oldest first.
pub(crate) fn all() -> Vec<KeptAside> {
    let mut all: Vec<_> = lasting::items(ASIDE).into_iter().filter_map(KeptAside::read).collect();
    all.sort_by_key(|kept| kept.time);
    all
}

/// Whether it will outlast the tab.
pub(super) fn keep(name: &str, text: &str, reason: Reason) -> bool {
    let word = if reason == Reason::Unreadable { "unreadable" } else { "replaced" };
    if reason == Reason::Unreadable {
        ui::show_notice("unreadable-notice");
    }
    let all = all();
    let is_same =
        |kept: &&KeptAside| (&*kept.name, &*kept.text, kept.reason) == (name, text, reason);
    let key = all.iter().find(is_same).map(|same| same.key.clone()).unwrap_or_else(|| {
        // Two may be kept in one millisecond.
        let after_last = all.last().map_or(0, |last| last.time.saturating_add(1));
        format!("{ASIDE}{}/{word}/{name}", after_last.max(js_sys::Date::now() as u64))
    });
    lasting::set(&key, text)
}
