//! Turns the saves of format 1, one for each kind of work, into records.
//!
//! A tab of that release knows nothing of records, so it cannot harm them. Whatever it goes on to
//! save is taken in too, the next time that the room is opened.

use codec::link::checksum;
use codec::saves::backup::SAVE;
use codec::saves::{Record, Status, Work, encode};
use twisty::PuzzleKind;

use super::aside::{self, Reason};
use super::web::{lasting, tab};
use super::{entries, records};

/// The games of one save get a millisecond each, which must not reach into the future.
const MOST_GAMES: u64 = 1000;

pub(crate) fn migrate<T: Work>(puzzle: Option<PuzzleKind>) {
    let kind = records::kind_name(T::KIND, puzzle);
    let key = [SAVE, &kind].concat();
    // The tab's own copy comes before the shared one, and hides it until it is gone.
    let own_copy = tab::get(&key).inspect(|_| tab::remove(&key));
    let take = |text: &str, time: u64| {
        let Ok(works) = T::from_single_save(text, puzzle.unwrap_or_default()) else {
            return aside::keep(&kind, text, Reason::Unreadable);
        };
        let add = |(order, work): (u64, &T)| {
            let text = encode(work);
            let id = format!("0{order:04}{:08x}", u32::from_le_bytes(checksum(text.as_bytes())));
            let (kind, time, tab) = (kind.clone(), time + order, String::new());
            let (record, is_stored) =
                records::add(Record { kind, id, time, status: Status::Own, tab, text });
            entries::set_latest(&record.kind, &record.id);
            is_stored
        };
        (0..).zip(&works).map(add).filter(|is_stored| !is_stored).count() == 0
    };
    let earlier = aside::all().into_iter().filter(|kept| kept.reason == Reason::Replaced);
    for kept in earlier.filter(|kept| kept.name == kind) {
        if take(&kept.text, kept.time) {
            kept.delete();
        }
    }
    let now = js_sys::Date::now() as u64 - MOST_GAMES;
    if lasting::get(&key).is_some_and(|text| take(&text, now - MOST_GAMES)) {
        lasting::remove(&key);
    }
    own_copy.inspect(|text| _ = take(text, now));
}
