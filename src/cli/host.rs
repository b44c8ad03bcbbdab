//! Runs jobs on this thread, with a progress bar, and prints their results.

use std::cell::RefCell;
use std::time::Instant;

use futures_util::future::LocalBoxFuture;
use indicatif::{ProgressBar, ProgressStyle};
use jobs::{Host, Tables};
use jobs::{Progress, RoomRequest};

use crate::cache;
use crate::output::{QUIET_START, has_bar};
use errors::Report;

const BAR_STEPS: f32 = 1000.0;

/// Why a command ends with a status other than 0.
#[derive(Debug)]
pub(crate) enum Stop {
    Refused(Report),
    Usage(Report),
}

impl Stop {
    pub(crate) fn report(&self) -> &Report {
        let (Self::Refused(report) | Self::Usage(report)) = self;
        report
    }
}

impl<Cause: Into<Report>> From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

/// Keeps tables from one job to the next.
#[derive(Default)]
pub(crate) struct Session {
    pub(crate) tables: Tables,
}

impl Session {
    /// Runs a job to its end, handing over each reply as it comes.
    pub(crate) fn ask<Q: RoomRequest>(
        &self,
        request: Q,
        on_reply: impl FnMut(Q::Reply),
    ) -> Result<(), Stop> {
        let terminal = Terminal { start: Instant::now(), bar: RefCell::new(None) };
        let on_reply = RefCell::new(on_reply);
        let reply = |reply| {
            terminal.clear_bar();
            Q::reply(reply).into_iter().for_each(&mut *on_reply.borrow_mut());
        };
        let outcome = meter::finish(jobs::run(request.into(), &self.tables, &terminal, &reply));
        terminal.clear_bar();
        Ok(outcome?)
    }
}

struct Terminal {
    start: Instant,
    bar: RefCell<Option<ProgressBar>>,
}

impl Terminal {
    fn clear_bar(&self) {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}

impl Host for Terminal {
    fn now_ms(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }

    fn progress(&self, Progress { stage, fraction }: Progress) {
        if self.start.elapsed() < QUIET_START || has_bar() {
            return;
        }
        let template =
            if fraction.is_some() { "{msg} {wide_bar} {percent}%" } else { "{msg} {spinner}" };
        let mut bar = self.bar.borrow_mut();
        let bar = bar.get_or_insert_with(|| ProgressBar::new(BAR_STEPS as u64));
        bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        bar.set_message(stage);
        bar.set_position((fraction.unwrap_or(0.0) * BAR_STEPS) as u64);
    }

    fn load<'a>(&'a self, key: &'a str) -> LocalBoxFuture<'a, Option<Vec<u8>>> {
        Box::pin(async { cache::load(key) })
    }

    fn save<'a>(&'a self, key: &'a str, bytes: &'a [u8]) -> LocalBoxFuture<'a, bool> {
        Box::pin(async { cache::save(key, bytes) })
    }
}
