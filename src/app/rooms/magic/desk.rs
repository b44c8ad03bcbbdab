//! The room's state: what the user has chosen, and what the worker has answered.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use magic::messages::{Census, Exhibit, Reply, Request, Shelf, Source};
use magic::state::{Link, Look, Own, Tab, View};
use yew::prelude::*;

use crate::rooms::RoomProps;
use crate::storage::{Saved, use_saved};
use crate::ui;
use crate::worker::{Job, use_job};

/// A cheap handle, for views to read and for their callbacks to change.
#[derive(Clone)]
pub(super) struct Desk(Rc<Parts>);

struct Parts {
    view: Saved<View>,
    /// Saved apart from the view, so that a click never writes a large cube again.
    own: Saved<Own>,
    /// Fetches the cube on show.
    job: Job,
    /// For what the user asks besides: a new search, a list, or reading a large text.
    errand: Job,
    answers: RefCell<Answers>,
    draft: RefCell<Option<Draft>>,
    pointed: Cell<Option<usize>>,
    redraw: UseForceUpdateHandle,
}

/// These stay while the next request of the same tab runs, so that the page does not flicker.
#[derive(Default)]
struct Answers {
    tab: Option<Tab>,
    exhibit: Option<Rc<Exhibit>>,
    shelf: Option<Rc<Shelf>>,
    census: Option<Census>,
}

/// The text in the box that is being typed in, which may not be usable yet.
#[derive(Clone)]
pub(super) struct Draft {
    /// Which of the tab's boxes.
    pub(super) field: usize,
    pub(super) text: String,
    pub(super) fault: Option<String>,
    /// The draft lapses when the view changes by other means, such as Undo.
    question: View,
}

#[hook]
pub(super) fn use_desk(props: &RoomProps, example: fn() -> Own) -> Desk {
    let (view, own) = (use_saved("magic", View::default), use_saved("magic-cube", example));
    let (job, errand, redraw) = (use_job(), use_job(), use_force_update());
    let desk = Desk(use_ref(|| {
        let (answers, draft, pointed) = Default::default();
        Parts { view, own, job, errand, answers, draft, pointed, redraw }
    }));
    desk.follow(props);
    use_effect_with((desk.question(), desk.own()), cloned!([desk], move |_| desk.ask()));
    desk
}

impl Desk {
    fn follow(&self, props: &RoomProps) {
        let mut cube = None;
        self.0.view.follow(props, |route| {
            self.0.draft.take();
            let Some(packed) = &route.packed else { return Ok(None) };
            let link: Link = packed.open().map_err(|error| error.to_string())?;
            cube = link.cube;
            Ok(Some(link.view))
        });
        self.0.own.follow(props, |_| Ok(cube.map(Own::from)));
    }

    pub(super) fn view(&self) -> View {
        *self.0.view.get()
    }

    /// The part of the view that decides which cube is shown.
    fn question(&self) -> View {
        View { look: Look::PLAIN, ..self.view() }
    }

    pub(super) fn own(&self) -> Rc<Own> {
        self.0.own.get()
    }

    pub(super) fn source(&self) -> Source {
        let View {
            tab, square, sudoku, gallery, item, filter, givens, index, order, class, ..
        } = self.view();
        match tab {
            Tab::Build => Source::Built { square: square.to_vec(), sudoku },
            Tab::Galleries => {
                Source::Gallery { gallery, square: square.to_vec(), sudoku, index: item }
            }
            Tab::Count => Source::Census { filter, givens: givens.to_vec(), index },
            Tab::Construct => Source::Constructed { order, class },
            Tab::Check => match &*self.own() {
                Own::Text(text) => Source::Text(text.clone()),
                Own::Cube(cube) => Source::Cube(cube.clone()),
            },
        }
    }

    fn ask(&self) {
        let View { tab, form, .. } = self.view();
        let is_blank =
            tab == Tab::Check && matches!(&*self.own(), Own::Text(text) if text.is_empty());
        if is_blank || !self.is_current() {
            self.0.answers.replace(Answers {
                tab: Some(tab),
                census: self.census(),
                ..Answers::default()
            });
        }
        if is_blank {
            self.0.job.reset();
            return self.0.redraw.force_update();
        }
        let desk = self.clone();
        self.0
            .job
            .start(Request::Show { source: self.source(), form }, move |reply| desk.receive(reply));
    }

    pub(super) fn run_errand(&self, request: Request) {
        let desk = self.clone();
        self.0.errand.start(request, move |reply| desk.receive(reply));
    }

    fn receive(&self, reply: Reply) {
        let mut answers = self.0.answers.borrow_mut();
        match reply {
            Reply::Exhibit(exhibit) => {
                let class = exhibit.sums.class(exhibit.cube.order()).name();
                ui::announce(&[&exhibit.title, ": ", class].concat());
                answers.exhibit = Some(Rc::new(exhibit));
            }
            Reply::Shelf(shelf) => answers.shelf = Some(Rc::new(shelf)),
            Reply::Census(census) => answers.census = Some(census),
            Reply::Csv(csv) => ui::download_csv("magic-cubes.csv", &csv),
        }
    }

    /// Whether the answers are to the present question, or to the one just before it.
    fn is_current(&self) -> bool {
        let gave_up = self.0.job.failure().is_some() || self.0.job.was_cancelled();
        !gave_up && self.0.answers.borrow().tab == Some(self.view().tab)
    }

    pub(super) fn exhibit(&self) -> Option<Rc<Exhibit>> {
        self.0.answers.borrow().exhibit.clone().filter(|_| self.is_current())
    }

    pub(super) fn shelf(&self) -> Option<Rc<Shelf>> {
        self.0.answers.borrow().shelf.clone().filter(|_| self.is_current())
    }

    pub(super) fn census(&self) -> Option<Census> {
        self.0.answers.borrow().census
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.0.job.is_running()
    }

    pub(super) fn errand(&self) -> &Job {
        &self.0.errand
    }

    /// The progress or failure of the request for the cube on show.
    pub(super) fn status(&self) -> Html {
        let job = &self.0.job;
        let mut parts = vec![job.view()];
        if job.was_cancelled() {
            let desk = self.clone();
            parts.push(ui::button("Start again", move || desk.ask()).primary().view());
        }
        ui::group(if job.is_running() { "magic-waiting" } else { "row" }, parts)
    }

    pub(super) fn link_alert(&self) -> Html {
        self.0.view.link_alert()
    }

    pub(super) fn undo_buttons(&self) -> Html {
        if self.view().tab == Tab::Check {
            self.0.own.undo_buttons()
        } else {
            self.0.view.undo_buttons()
        }
    }

    pub(super) fn open(&self, tab: Tab) {
        self.0.draft.take();
        self.0.errand.reset();
        self.amend(&|view| {
            (view.tab, view.form) = (tab, 0);
            (view.look.cell, view.look.line) = (None, None);
        });
    }

    /// Makes a change that is no step to undo.
    pub(super) fn amend(&self, change: &dyn Fn(&mut View)) {
        self.0.view.amend(change);
    }

    pub(super) fn edit(&self, change: &dyn Fn(&mut View)) {
        self.0.draft.take();
        self.0.view.edit(change);
    }

    /// A callback for a menu that chooses which cube is shown.
    pub(super) fn editor(&self, change: fn(&mut View, usize)) -> Callback<usize> {
        let desk = self.clone();
        Callback::from(move |choice| desk.edit(&|view| change(view, choice)))
    }

    /// A callback for a control that changes how the cube is shown.
    pub(super) fn adjuster(&self, change: fn(&mut View, usize)) -> Callback<usize> {
        let desk = self.clone();
        Callback::from(move |choice| desk.amend(&|view| change(view, choice)))
    }

    /// Keeps what was typed in a box, and the view that it means unless it has a fault.
    pub(super) fn typed(&self, field: usize, text: String, meaning: Result<View, String>) {
        if let Ok(new) = meaning {
            self.0.view.edit_run("typing", |view| *view = new);
        }
        self.0.draft.replace(Some(Draft {
            field,
            text,
            fault: meaning.err(),
            question: self.question(),
        }));
        self.0.redraw.force_update();
    }

    pub(super) fn draft(&self) -> Option<Draft> {
        self.0.draft.borrow().clone().filter(|draft| draft.question == self.question())
    }

    /// An alert if what is being typed has a fault.
    pub(super) fn draft_alert(&self) -> Html {
        self.draft().and_then(|draft| draft.fault).as_deref().map(ui::alert).unwrap_or_default()
    }

    pub(super) fn type_own(&self, text: String) {
        self.0.draft.take();
        self.0.errand.reset();
        self.0.own.edit_run("typing", |own| *own = Own::Text(text));
    }

    pub(super) fn replace_own(&self, own: Own) {
        self.0.draft.take();
        self.0.own.replace(own);
    }

    /// The position of the cell of A under the mouse.
    pub(super) fn pointed(&self) -> Option<usize> {
        self.0.pointed.get()
    }

    pub(super) fn point_at(&self, position: Option<usize>) {
        if self.0.pointed.replace(position) != position {
            self.0.redraw.force_update();
        }
    }
}
