//! One state of a piece of work, and the record that it belongs to.

use std::rc::Rc;

use codec::saves::{Record, Status, Work, decode, encode};

#[derive(Clone)]
pub(super) struct Snapshot<T> {
    pub(super) value: Rc<T>,
    /// The value as it is saved and compared.
    pub(super) text: String,
    /// None until the user has done something to it.
    pub(super) id: Option<String>,
    pub(super) status: Status,
}

impl<T: Work> Snapshot<T> {
    pub(super) fn new(value: T, status: Status) -> Self {
        Self { text: encode(&value), value: Rc::new(value), id: None, status }
    }

    /// None if it is removed, or was written by a later release.
    pub(super) fn of(Record { id, status, text, .. }: Record) -> Option<Self> {
        let value = Rc::new(decode(&text).ok().filter(|_| status != Status::Removed)?);
        Some(Self { value, text, id: Some(id), status })
    }

    /// Another value of the same record.
    pub(super) fn with(&self, value: T) -> Self {
        Self { id: self.id.clone(), ..Self::new(value, self.status) }
    }

    /// As a line of text, for the tab to keep.
    pub(super) fn line(&self) -> String {
        format!("{}.{}.{}", self.id.as_deref().unwrap_or_default(), self.status.name(), self.text)
    }

    pub(super) fn from_line(line: &str) -> Option<Self> {
        let [id, status, text] = line.splitn(3, '.').collect::<Vec<_>>().try_into().ok()?;
        let id = (!id.is_empty()).then(|| id.to_owned());
        let (value, status) = (Rc::new(decode(text).ok()?), Status::named(status)?);
        Some(Self { value, text: text.to_owned(), id, status })
    }
}
