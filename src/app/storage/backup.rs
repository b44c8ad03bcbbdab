//! All saved work at once, for a file.

use codec::saves::backup::{self, ASIDE, Item, SAVE};
use codec::saves::{Record, Status};

use super::web::lasting;
use super::{entries, records, settings};
use crate::ui;

pub(crate) fn export() {
    let records = records::all().into_iter().map(|record| (record.key(), record.value()));
    let items = records.chain([SAVE, ASIDE].into_iter().flat_map(lasting::items));
    let items: Vec<_> = items.map(|(key, text)| Item { key, text }).collect();
    ui::download_text("cubarium-saved-work.txt", &backup::write(&items));
}

/// Adds a backup's items beside the work that is here, and gives their number. Each room then
/// opens on the backup's latest work.
pub(crate) fn import(items: &[Item]) -> usize {
    let mut work: Vec<_> = items.iter().filter_map(|it| Record::read(&it.key, &it.text)).collect();
    work.sort_by_key(|record| record.time);
    let mut count = work.len();
    for (record, _) in work.into_iter().map(records::add) {
        if record.status != Status::Removed {
            entries::set_latest(&record.kind, &record.id);
        }
    }
    for Item { key, text } in items {
        if let Some(name) = key.strip_prefix(SAVE) {
            settings::replace(name, text);
            count += 1;
        } else if key.starts_with(ASIDE) {
            lasting::set(key, text);
        }
    }
    count
}
