//! One piece of work as the browser keeps it. `docs/formats.md` specifies the text.

/// Starts the key of every record.
pub const WORK: &str = "cubarium/work/";

/// How much a record is the user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The room's example, looked at but not changed.
    Example,
    /// Opened from a link and followed, but not changed.
    Linked,
    Own,
    /// Taken off the lists, and still there to be restored.
    Removed,
}

impl Status {
    const ALL: [Self; 4] = [Self::Example, Self::Linked, Self::Own, Self::Removed];

    pub fn name(self) -> &'static str {
        ["example", "linked", "own", "removed"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|status| status.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: String,
    pub id: String,
    /// When the user last changed it, in milliseconds since 1970.
    pub time: u64,
    pub status: Status,
    /// The tab in which they did.
    pub tab: String,
    /// The work's envelope.
    pub text: String,
}

impl Record {
    pub fn key_of(kind: &str, id: &str) -> String {
        format!("{WORK}{kind}/{id}")
    }

    pub fn key(&self) -> String {
        Self::key_of(&self.kind, &self.id)
    }

    pub fn value(&self) -> String {
        format!("{}.{}.{}.{}", self.time, self.status.name(), self.tab, self.text)
    }

    pub fn read(key: &str, value: &str) -> Option<Self> {
        let (kind, id) = key.strip_prefix(WORK)?.split_once('/')?;
        let [time, status, tab, text] = value.splitn(4, '.').collect::<Vec<_>>().try_into().ok()?;
        let (time, status) = (time.parse().ok()?, Status::named(status)?);
        let [kind, id, tab, text] = [kind, id, tab, text].map(str::to_owned);
        Some(Self { kind, id, time, status, tab, text })
    }
}

#[cfg(test)]
#[test]
fn a_record_is_frozen() {
    let (key, value) = ("cubarium/work/sudoku-solve/k3", "1700000000000.own.t1.AAEEY3ViZb_ECrI");
    let record = Record::read(key, value).unwrap();
    assert_eq!(
        (&*record.kind, record.time, record.status),
        ("sudoku-solve", 17e11 as u64, Status::Own)
    );
    assert_eq!([record.key(), record.value()], [key, value]);
    assert_eq!(Record::read(key, "1700000000000.mine.t1.AAEEY3ViZb_ECrI"), None);
}
