//! What each entry of the browser's history shows, so that Back, Forward and a reload find it again.

use codec::saves::Record;

use super::web::tab;
use crate::routing;

const ENTRY: &str = "cubarium/entry/";
const LATEST: &str = "cubarium/latest/";
/// Browsers keep 50 to 100 entries, and each has a few values.
const VALUES_KEPT: usize = 600;

fn key(name: &str) -> String {
    format!("{ENTRY}{}/{name}", routing::entry())
}

pub(super) fn get(name: &str) -> Option<String> {
    tab::get(&key(name))
}

pub(super) fn set(name: &str, text: &str) {
    let earlier = get(name);
    if earlier.is_none() {
        tab::trim(ENTRY, VALUES_KEPT);
    }
    if earlier.as_deref() != Some(text) {
        tab::set(&key(name), text);
    }
}

/// What a new entry starts from: whatever this tab last worked on.
pub(super) fn latest(name: &str) -> Option<String> {
    tab::get(&[LATEST, name].concat())
}

pub(super) fn set_latest(name: &str, text: &str) {
    tab::set(&[LATEST, name].concat(), text);
}

/// Opens a record at its address, as a link would.
pub(crate) fn show(record: &Record, address: &str) {
    routing::go_after(address, || {
        set(&record.kind, &record.id);
        set_latest(&record.kind, &record.id);
    });
}
