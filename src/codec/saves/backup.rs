//! The file that holds all saved work: a heading, one line a save, and a count.

use errors::file::BackupError;

use super::record::{Record, WORK};
use super::value::envelope;

const HEADING: &str = "Cubarium saved work, version ";

/// One item of the browser's storage. Its key starts with [`WORK`], [`SAVE`] or [`ASIDE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub key: String,
    pub text: String,
}

/// Starts the key of a setting, and of a room's one save in format 1.
pub const SAVE: &str = "cubarium/save/";

/// Starts the key of work that was kept aside, which may be unreadable.
pub const ASIDE: &str = "cubarium/aside/";

pub fn write(items: &[Item]) -> String {
    let has_records = items.iter().any(|item| item.key.starts_with(WORK));
    let mut file = [HEADING, if has_records { "2\n" } else { "1\n" }].concat();
    for Item { key, text } in items {
        file.extend([key, "="]);
        file.extend(form_urlencoded::byte_serialize(text.as_bytes()));
        file.push('\n');
    }
    file + &last_line(items) + "\n"
}

pub fn read(file: &str) -> Result<Vec<Item>, BackupError> {
    let mut lines = (1..).zip(file.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    match lines.next().and_then(|(_, line)| line.strip_prefix(HEADING)) {
        Some("1" | "2") => {}
        Some(_) => return Err(BackupError::Newer),
        None => return Err(BackupError::NotABackup),
    }
    let mut items = Vec::new();
    while let Some((number, line)) = lines.next() {
        if line.starts_with("end ") {
            return match lines.next() {
                Some((number, _)) => Err(BackupError::Damaged(number)),
                None if line == last_line(&items) => Ok(items),
                None => Err(BackupError::Incomplete),
            };
        }
        items.push(read_item(line).ok_or(BackupError::Damaged(number))?);
    }
    Err(BackupError::Incomplete)
}

fn last_line(items: &[Item]) -> String {
    format!("end {}", items.len())
}

fn read_item(line: &str) -> Option<Item> {
    let (key, text) = form_urlencoded::parse(line.as_bytes()).next()?;
    let plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_.".contains(&byte));
    let whole = match Record::read(&key, &text) {
        Some(record) => is_whole(&record.text),
        None => key.starts_with(ASIDE) || key.starts_with(SAVE) && is_whole(&text),
    };
    (plain && whole).then(|| Item { key: key.into_owned(), text: text.into_owned() })
}

/// Whether the text of a save has the right checksum.
pub fn is_whole(text: &str) -> bool {
    envelope(text).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROZEN: &str = "Cubarium saved work, version 1
cubarium/save/sudoku=AAEEY3ViZb_ECrI
cubarium/aside/1700000000000/unreadable/magic=%7B+%0A
end 2
";

    fn items() -> Vec<Item> {
        let item = |key: &str, text: &str| Item { key: key.to_owned(), text: text.to_owned() };
        vec![
            item("cubarium/save/sudoku", "AAEEY3ViZb_ECrI"),
            item("cubarium/aside/1700000000000/unreadable/magic", "{ \n"),
        ]
    }

    #[test]
    fn a_backup_is_frozen() {
        assert_eq!(write(&items()), FROZEN);
        assert_eq!(read(FROZEN), Ok(items()));
        assert_eq!(read(&format!("\n{}", FROZEN.replace('\n', " \r\n\r\n"))), Ok(items()));
    }

    #[test]
    fn a_backup_of_records_is_frozen() {
        let frozen = "Cubarium saved work, version 2\n\
            cubarium/work/sudoku-solve/k3=1700000000000.own.t1.AAEEY3ViZb_ECrI\nend 1\n";
        assert_eq!(write(&read(frozen).unwrap()), frozen);
        assert_eq!(read(&frozen.replace(".AA", ".AB")), Err(BackupError::Damaged(2)));
    }

    #[test]
    fn a_faulty_backup_is_refused_whole() {
        let changed = |from, to| read(&FROZEN.replace(from, to));
        assert_eq!(read("R U R'"), Err(BackupError::NotABackup));
        assert_eq!(changed("version 1", "version 3"), Err(BackupError::Newer));
        assert_eq!(changed("=AA", "=AB"), Err(BackupError::Damaged(2)));
        assert_eq!(changed("cubarium/aside", "other"), Err(BackupError::Damaged(3)));
        assert_eq!(changed("end 2", ""), Err(BackupError::Incomplete));
        assert_eq!(changed("end 2", "end 3"), Err(BackupError::Incomplete));
        assert_eq!(read(&FROZEN.repeat(2)), Err(BackupError::Damaged(5)));
    }
}
