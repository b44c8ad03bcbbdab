//! Earlier versions of a save, kept where they would otherwise have been overwritten.

use codec::saves::backup::{ASIDE, Item};

use super::web::{local, session};

/// How many readable versions are kept under each name. Unreadable ones stay until deleted.
const VERSIONS_KEPT: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    Unreadable,
    OtherTab,
    Replaced,
}

impl Reason {
    fn word(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::OtherTab => "other-tab",
            Self::Replaced => "replaced",
        }
    }
}

/// One earlier version of a save. Settings lists them as "Kept aside".
pub(crate) struct Version {
    pub(super) item: Item,
    pub(crate) name: String,
    pub(crate) reason: Reason,
    /// Milliseconds since 1970.
    pub(crate) time: u64,
}

impl Version {
    fn read(item: Item) -> Option<Self> {
        let (time, rest) = item.key.strip_prefix(ASIDE)?.split_once('/')?;
        let (word, name) = rest.split_once('/')?;
        let mut reasons = [Reason::Unreadable, Reason::OtherTab, Reason::Replaced].into_iter();
        let reason = reasons.find(|reason| reason.word() == word)?;
        Some(Self { time: time.parse().ok()?, name: name.to_owned(), reason, item })
    }

    pub(crate) fn delete(&self) {
        local::remove(&self.item.key);
        session::remove(&self.item.key);
    }
}

/// Every version, newest first.
pub(crate) fn all() -> Vec<Version> {
    let mut versions: Vec<Version> = Vec::new();
    for version in local::items().into_iter().chain(session::items()).filter_map(Version::read) {
        if versions.iter().all(|other| other.item != version.item) {
            versions.insert(versions.partition_point(|other| other.time > version.time), version);
        }
    }
    versions
}

/// Keeps a text aside, and says whether it will outlast the tab.
pub(super) fn keep(name: &str, text: &str, reason: Reason) -> bool {
    let mut versions = all();
    versions.retain(|version| version.name == name);
    if let Some(same) = versions.iter().find(|version| version.item.text == text) {
        return put(&same.item.key, text);
    }
    versions.retain(|version| version.reason != Reason::Unreadable);
    versions.iter().skip(VERSIONS_KEPT - 1).for_each(Version::delete);
    put(&key(name, reason), text)
}

pub(super) fn put(key: &str, text: &str) -> bool {
    let lasting = local::set(key, text);
    if !lasting {
        session::set(key, text);
    }
    lasting
}

/// A key that is not in use, even if two versions are kept in one millisecond.
pub(super) fn key(name: &str, reason: Reason) -> String {
    let after_newest = all().first().map_or(0, |newest| newest.time.saturating_add(1));
    let time = after_newest.max(js_sys::Date::now() as u64);
    format!("{ASIDE}{time}/{}/{name}", reason.word())
}
