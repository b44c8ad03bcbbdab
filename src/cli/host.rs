//! Runs jobs on this thread, with a progress bar, and prints their results.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::time::{Duration, Instant};

use futures_util::future::LocalBoxFuture;
use indicatif::{ProgressBar, ProgressStyle};
use jobs::{Host, Tables};
use protocol::{Failure, Progress, Question, Reply};

use crate::cache;

/// A quicker job than this shows no bar, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(400);
const BAR_STEPS: f32 = 1000.0;

/// Why a command ends with a status other than 0.
#[derive(Debug)]
pub(crate) enum Stop {
    Refused(String),
    /// Some input was refused, and the output already says why.
    AlreadyReported,
    Usage(String),
}

impl<Error: std::error::Error> From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Keeps tables from one job to the next.
#[derive(Default)]
pub(crate) struct Session {
    pub(crate) tables: Tables,
}

impl Session {
    /// Runs a job to its end, handing over each reply as it comes.
    pub(crate) fn ask<Q: Question>(
        &self,
        question: Q,
        mut on_reply: impl FnMut(Q::Reply),
    ) -> Result<(), Stop> {
        let on_reply = &mut |reply| Q::reply(reply).map_or((), &mut on_reply);
        let terminal = Terminal {
            start: Instant::now(),
            bar: RefCell::new(None),
            on_reply: RefCell::new(on_reply),
        };
        let outcome = meter::finish(jobs::run(question.into(), &self.tables, &terminal));
        terminal.clear_bar();
        outcome.map_err(|Failure(reason)| Stop::Refused(reason))
    }
}

/// Prints one line of results. A reader that has had enough, such as `head`, is no fault.
pub(crate) fn print_line(line: impl Display) {
    match writeln!(std::io::stdout(), "{line}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            eprintln!("error: The results cannot be written: {error}.");
            std::process::exit(1)
        }
    }
}

struct Terminal<'a> {
    start: Instant,
    bar: RefCell<Option<ProgressBar>>,
    on_reply: RefCell<&'a mut dyn FnMut(Reply)>,
}

impl Terminal<'_> {
    fn clear_bar(&self) {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}

impl Host for Terminal<'_> {
    fn now_ms(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }

    fn reply(&self, reply: Reply) {
        self.clear_bar();
        self.on_reply.borrow_mut()(reply);
    }

    fn progress(&self, Progress { stage, fraction }: Progress) {
        if self.start.elapsed() < QUIET_START {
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

    fn save<'a>(&'a self, key: &'a str, bytes: &'a [u8]) -> LocalBoxFuture<'a, ()> {
        Box::pin(async { cache::save(key, bytes) })
    }
}
