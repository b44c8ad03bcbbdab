//! The rules for one piece of work: which record is shown, and what a change does to it.

use std::rc::Rc;

use codec::link::Route;
use codec::saves::{Record, Status, Work};
use errors::Report;

use super::history::History;
use super::snapshot::Snapshot;
use super::web::tab;
use super::{entries, records};
use crate::entropy::fresh_id;
use crate::routing;

const UNDO: &str = "cubarium/undo/";
/// How much of Undo outlasts a reload: for so many records, so many steps, within so many bytes.
const UNDO_RECORDS: usize = 20;
const UNDO_STEPS: usize = 50;
const UNDO_BYTES: usize = 100_000;

pub(super) struct Document<T> {
    kind: String,
    history: History<Snapshot<T>>,
    /// The entry of the browser's history that shows it.
    entry: String,
    pub(super) link_error: Option<Report>,
    /// The user's own work, while a link is shown in its place, and its address.
    pub(super) hidden: Option<(Record, String)>,
}

impl<T: Work> Document<T> {
    /// What this entry showed before; or else its link; or else the work in hand.
    pub(super) fn open(kind: String, route: &Route, example: impl FnOnce() -> T) -> Self {
        let load = |id: String| Snapshot::<T>::of(records::get(&kind, &id)?);
        let own = entries::latest(&kind).and_then(load).or_else(|| newest(&kind));
        let own = own.unwrap_or_else(|| Snapshot::new(example(), Status::Example));
        let (linked, link_error) = match T::linked(route, &own.value) {
            Ok(linked) => (linked.map(|value| Snapshot::new(value, Status::Linked)), None),
            Err(error) => (None, Some(error)),
        };
        let earlier = entries::get(&kind).and_then(|it| Snapshot::from_line(&it).or(load(it)));
        let linked = linked.map(|it| twin(&kind, &it.text).and_then(Snapshot::of).unwrap_or(it));
        let shown = earlier.or(linked).unwrap_or(own.clone());
        let mut history = recall(&kind, if shown.id.is_some() { &shown } else { &own });
        if history.present().text != shown.text {
            history.record(shown.clone(), None);
        }
        let mut value = T::clone(&shown.value);
        value.turn_to(route);
        history.amend(shown.with(value));
        let mut document =
            Self { kind, history, entry: routing::entry(), link_error, hidden: None };
        document.hidden = document.find_hidden();
        document.note_in_entry();
        document
    }

    pub(super) fn value(&self) -> Rc<T> {
        Rc::clone(&self.history.present().value)
    }

    pub(super) fn id(&self) -> Option<&str> {
        self.history.present().id.as_deref()
    }

    /// Every record of this kind that is not removed, the oldest first.
    pub(super) fn siblings(&self) -> Vec<Snapshot<T>> {
        let mut all: Vec<_> =
            records::of_kind(&self.kind).into_iter().filter_map(Snapshot::of).collect();
        all.sort_by(|a, b| a.id.cmp(&b.id));
        all
    }

    pub(super) fn edit(&mut self, value: T, run: Option<&'static str>) {
        let before = self.history.present().clone();
        let edited = Snapshot { status: Status::Own, ..before.with(value) };
        if edited.text != before.text {
            let is_progress = edited.value.continues(&before.value);
            self.history.record(edited, run);
            self.save(is_progress);
        }
    }

    pub(super) fn amend(&mut self, value: T) {
        let amended = self.history.present().with(value);
        if amended.text != self.history.present().text {
            self.history.amend(amended);
            self.save(true);
        }
    }

    pub(super) fn take_in_hand(&mut self) {
        self.save(true);
    }

    /// Takes what was worked out for the user. It makes no record theirs, and none the latest.
    pub(super) fn annotate(&mut self, value: T) {
        let (before, annotated) =
            (self.history.present().clone(), self.history.present().with(value));
        if let Some(stored) = self.stored().filter(|stored| stored.text == before.text) {
            records::put(&Record { text: annotated.text.clone(), ..stored });
        }
        self.history.amend(annotated);
        self.note_in_entry();
    }

    /// Turns to other work, and leaves the present record as it is.
    pub(super) fn switch(&mut self, other: Snapshot<T>) {
        self.history.record(other, None);
        self.save(false);
    }

    pub(super) fn remove(&mut self, example: T) {
        if let Some(stored) = self.stored() {
            records::put(&Record { status: Status::Removed, ..stored });
        }
        self.switch(newest(&self.kind).unwrap_or_else(|| Snapshot::new(example, Status::Example)));
    }

    pub(super) fn can_step(&self, direction: isize) -> bool {
        self.history.can_step(direction)
    }

    /// Undoes (-1) or redoes (1).
    pub(super) fn step(&mut self, direction: isize) {
        let before = self.value();
        if self.history.step(direction) {
            self.save(self.value().continues(&before));
        }
    }

    /// Takes up what another tab has done to this record, and says whether it has done anything.
    pub(super) fn refresh(&mut self) -> bool {
        let stored = self.stored().filter(|stored| stored.tab != records::this_tab());
        let Some(mut latest) = stored.and_then(Snapshot::<T>::of) else { return false };
        // Each tab keeps its own place in the room.
        if let Ok(route) = routing::current() {
            let mut value = T::clone(&latest.value);
            value.turn_to(&route);
            latest = latest.with(value);
        }
        let is_changed = latest.text != self.history.present().text;
        if is_changed {
            self.history.record(latest, Some("another tab"));
        }
        is_changed
    }

    fn stored(&self) -> Option<Record> {
        records::get(&self.kind, self.id()?)
    }

    /// Work that was last changed in another tab may be in use there. It is only ever carried on
    /// from here: any other change starts a new record.
    fn save(&mut self, is_progress: bool) {
        let (mut present, tab) = (self.history.present().clone(), records::this_tab());
        let may_change =
            |stored: &Record| is_progress || stored.tab == tab || stored.text == present.text;
        let stored = self.stored().filter(may_change).or_else(|| twin(&self.kind, &present.text));
        if stored.is_none() {
            records::trim(&self.kind);
            tab::trim(UNDO, UNDO_RECORDS);
        }
        if stored.as_ref().is_some_and(|stored| stored.status == Status::Own) {
            present.status = Status::Own;
        }
        let id = stored.map_or_else(fresh_id, |stored| stored.id);
        let (kind, time, text) =
            (self.kind.clone(), js_sys::Date::now() as u64, present.text.clone());
        records::put(&Record { kind, id: id.clone(), time, status: present.status, tab, text });
        entries::set_latest(&self.kind, &id);
        self.history.amend(Snapshot { id: Some(id.clone()), ..present });
        self.keep_undo(&id);
        (self.link_error, self.hidden) = (None, self.find_hidden());
        if self.entry == routing::entry() {
            // A link in the address bar no longer describes it. Another room keeps its own address.
            let address = self.value().address();
            if Route::parse(&address).map(|it| it.screen) == routing::current().map(|it| it.screen)
            {
                routing::rewrite(&address);
            }
            self.note_in_entry();
        }
    }

    /// A link that has not been touched has no record, so the entry holds all of it.
    fn note_in_entry(&self) {
        let present = self.history.present();
        match &present.id {
            _ if self.entry != routing::entry() => {}
            Some(id) => entries::set(&self.kind, id),
            None if present.status == Status::Linked => entries::set(&self.kind, &present.line()),
            None => {}
        }
    }

    fn find_hidden(&self) -> Option<(Record, String)> {
        let shown = Some(self.history.present()).filter(|it| it.status == Status::Linked)?;
        let own = records::of_kind(&self.kind).into_iter().filter(|it| it.status == Status::Own);
        let own = own.filter_map(|record| Some((Snapshot::<T>::of(record.clone())?.value, record)));
        // The user's own game of the same puzzle comes before any other.
        let (value, record) = own.min_by_key(|(own, _)| !own.continues(&shown.value))?;
        shown.value.hides(&value).then(|| (record, value.address()))
    }

    fn keep_undo(&self, id: &str) {
        let lengths = self.history.near(UNDO_STEPS).0.iter().map(|state| state.text.len());
        let steps = UNDO_STEPS.min(UNDO_BYTES / (2 * lengths.max().unwrap_or(0) + 1));
        if steps == 0 {
            return tab::remove(&undo_key(&self.kind, id));
        }
        let (states, present) = self.history.near(steps);
        let lines = [present.to_string()].into_iter().chain(states.iter().map(Snapshot::line));
        tab::set(&undo_key(&self.kind, id), &lines.collect::<Vec<_>>().join("\n"));
    }
}

fn newest<T: Work>(kind: &str) -> Option<Snapshot<T>> {
    records::of_kind(kind).into_iter().find_map(Snapshot::of)
}

/// The record that holds this very work, if there is one.
fn twin(kind: &str, text: &str) -> Option<Record> {
    records::of_kind(kind).into_iter().find(|it| it.text == text && it.status != Status::Removed)
}

fn undo_key(kind: &str, id: &str) -> String {
    format!("{UNDO}{id}/{kind}")
}

/// The steps that led to some work in this tab, or else that work alone.
fn recall<T: Work>(kind: &str, work: &Snapshot<T>) -> History<Snapshot<T>> {
    let kept = || {
        let text = tab::get(&undo_key(kind, work.id.as_ref()?))?;
        let mut lines = text.lines();
        let present = lines.next()?.parse().ok()?;
        History::of(lines.map(Snapshot::from_line).collect::<Option<_>>()?, present)
    };
    let mut history = kept().unwrap_or_else(|| History::new(work.clone()));
    history.amend(work.clone());
    history
}
