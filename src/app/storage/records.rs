//! Every piece of work, each under a key of its own, so that no tab writes over another's.

use std::cmp::Reverse;

use codec::saves::backup::is_whole;
use codec::saves::{Record, Status, WORK};
use gloo::events::EventListener;
use gloo::utils::window;
use twisty::PuzzleKind;

use super::aside::{self, Reason};
use super::persistence;
use super::web::{lasting, tab};
use crate::entropy::fresh_id;

/// How many records of each kind are kept that hold nothing of the user's making.
const UNCHANGED_KEPT: usize = 50;
const TAB: &str = "cubarium/tab";

/// The name of a kind of work, or of one puzzle's share of it.
pub(crate) fn kind_name(kind: &str, puzzle: Option<PuzzleKind>) -> String {
    puzzle.map_or(kind.to_owned(), |puzzle| format!("{kind}-{puzzle}"))
}

/// Names this tab, across reloads. A duplicated tab gets a copy of its storage, so the name is
/// stored only while no page is open.
pub(super) fn this_tab() -> String {
    crate::page_memory::get_or_set("tab", || {
        let id = tab::get(TAB).unwrap_or_else(fresh_id);
        tab::remove(TAB);
        EventListener::new(&window(), "pagehide", |_| tab::set(TAB, &this_tab())).forget();
        id
    })
}

pub(super) fn get(kind: &str, id: &str) -> Option<Record> {
    let key = Record::key_of(kind, id);
    checked(&key, &lasting::get(&key)?)
}

/// The records of one kind, the last changed first.
pub(super) fn of_kind(kind: &str) -> Vec<Record> {
    under(&Record::key_of(kind, ""))
}

/// Every record, the last changed first.
pub(crate) fn all() -> Vec<Record> {
    under(WORK)
}

fn under(prefix: &str) -> Vec<Record> {
    let items = lasting::items(prefix);
    let mut records: Vec<_> = items.iter().filter_map(|(key, text)| checked(key, text)).collect();
    records.sort_by_key(|record| Reverse(record.time));
    records
}

/// A damaged record is put aside, where it can still be exported.
fn checked(key: &str, text: &str) -> Option<Record> {
    let record = Record::read(key, text).filter(|record| is_whole(&record.text));
    let kind = key.trim_start_matches(WORK).split('/').next().unwrap_or_default();
    if record.is_none() && aside::keep(kind, text, Reason::Unreadable) {
        lasting::remove(key);
    }
    record
}

/// Whether it will outlast the tab.
pub(crate) fn put(record: &Record) -> bool {
    let is_stored = lasting::set(&record.key(), &record.value());
    if record.status == Status::Own {
        persistence::ask();
    }
    is_stored
}

/// Adds a record from elsewhere, unless its work is here already. Gives the one that holds it.
pub(super) fn add(mut record: Record) -> (Record, bool) {
    let known = of_kind(&record.kind);
    let is_same = |known: &&Record| known.text == record.text && known.status == record.status;
    if let Some(same) = known.iter().find(is_same) {
        return (same.clone(), put(same));
    }
    if known.iter().any(|known| known.id == record.id) {
        record.id = fresh_id();
    }
    let is_stored = put(&record);
    (record, is_stored)
}

pub(crate) fn delete(record: &Record) {
    lasting::remove(&record.key());
}

/// Forgets the oldest links and examples. The user's own work is never deleted unasked.
pub(super) fn trim(kind: &str) {
    let is_unchanged = |record: &Record| matches!(record.status, Status::Example | Status::Linked);
    of_kind(kind)
        .into_iter()
        .filter(is_unchanged)
        .skip(UNCHANGED_KEPT)
        .for_each(|old| delete(&old));
}
