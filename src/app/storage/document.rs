//! The rules for one saved value: what an edit, an undo or a link does to its history and its save.

use std::rc::Rc;

use codec::link::Pack;
use codec::saves::encode;
use errors::Report;

use super::history::History;
use super::records::{self, link_key};
use super::versions::Reason;
use super::web::session;
use crate::routing;

/// A value, and the text that it is saved and compared as.
struct Snapshot<T> {
    value: Rc<T>,
    text: String,
}

impl<T: Pack> Snapshot<T> {
    fn of(value: T) -> Self {
        Self { text: encode(&value), value: Rc::new(value) }
    }
}

pub(super) struct Document<T> {
    name: String,
    history: History<Snapshot<T>>,
    /// The last arrival whose link was looked at.
    pub(super) visit: Option<u32>,
    pub(super) link_error: Option<Report>,
    /// The link that the present value came from, if it has been amended at most.
    link: Option<String>,
    /// Whether the next save is of other work than the last.
    replaces_save: bool,
}

impl<T: Pack> Document<T> {
    pub(super) fn open(name: &str, example: impl FnOnce() -> T) -> Self {
        Self {
            name: name.to_owned(),
            history: History::new(Snapshot::of(records::load(name).unwrap_or_else(example))),
            visit: None,
            link_error: None,
            link: session::get(&link_key(name)),
            replaces_save: false,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn value(&self) -> Rc<T> {
        Rc::clone(&self.history.present().value)
    }

    pub(super) fn open_link(&mut self, visit: u32, linked: Result<Option<T>, Report>) {
        (self.visit, self.link_error) = (Some(visit), linked.as_ref().err().cloned());
        // The same link again is a reload, which goes on from where the user was.
        if let Some(linked) = linked.ok().flatten().map(Snapshot::of)
            && self.link.replace(linked.text.clone()).as_ref() != Some(&linked.text)
        {
            self.replaces_save = true;
            self.history.record(linked, None);
        }
    }

    pub(super) fn edit(&mut self, value: T, run: Option<&'static str>) {
        let edited = Snapshot::of(value);
        if edited.text == self.history.present().text {
            return self.history.amend(edited);
        }
        self.history.record(edited, run);
        self.leave_link();
    }

    pub(super) fn amend(&mut self, value: T) {
        let amended = Snapshot::of(value);
        let is_changed = amended.text != self.history.present().text;
        self.history.amend(amended);
        if is_changed {
            self.save();
        }
    }

    pub(super) fn replace(&mut self, value: T) {
        self.replaces_save = true;
        self.edit(value, None);
    }

    pub(super) fn can_step(&self, direction: isize) -> bool {
        self.history.can_step(direction)
    }

    /// Undoes (-1) or redoes (1).
    pub(super) fn step(&mut self, direction: isize) {
        if self.history.step(direction) {
            self.leave_link();
        }
    }

    /// Saves a value that the link in the address bar no longer describes.
    fn leave_link(&mut self) {
        (self.link, self.link_error) = (None, None);
        if self.visit.is_some() {
            routing::forget_link();
        }
        self.save();
    }

    fn save(&mut self) {
        let key = link_key(&self.name);
        // Work that is only an earlier link would crowd real work out of the versions kept.
        let replaces_work = std::mem::take(&mut self.replaces_save) && session::get(&key).is_none();
        let reason = replaces_work.then_some(Reason::Replaced);
        records::save_text(&self.name, &self.history.present().text, reason);
        if let Some(link) = &self.link {
            session::set(&key, link);
        }
    }
}
