//! Results on standard output, and notes on standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use api::results::Fault;
use errors::Report;
use errors::command::CommandError;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;
use std::cell::RefCell;
use std::time::Duration;

static ANY_REFUSED: AtomicBool = AtomicBool::new(false);

static IS_JSON: AtomicBool = AtomicBool::new(false);

/// A quicker job than this shows no bar, which would only flicker.
pub(crate) const QUIET_START: Duration = Duration::from_millis(400);

thread_local! {
    /// The bar of a batch, which every line must be printed round.
    static BATCH: RefCell<Option<ProgressBar>> = const { RefCell::new(None) };
}

pub(crate) fn use_json(is_json: bool) {
    IS_JSON.store(is_json, Ordering::Relaxed);
}

pub(crate) fn is_json() -> bool {
    IS_JSON.load(Ordering::Relaxed)
}

/// Prints one result: as a line of JSON if that was asked for, or else as text.
pub(crate) fn print_result<T: Serialize>(result: &T, text: impl FnOnce(&T) -> String) {
    print_line(if is_json() { json!(result).to_string() } else { text(result) });
}

/// Runs a batch under a bar on standard error, if that is a terminal. `run` is given a way to say
/// how much is done, out of `total` if that is known.
pub(crate) fn with_bar<T>(total: Option<u64>, run: impl FnOnce(&dyn Fn(u64)) -> T) -> T {
    let template = if total.is_some() {
        "{wide_bar} {percent}%, {eta} left"
    } else {
        "{spinner} {human_pos} done"
    };
    let start = std::time::Instant::now();
    let outcome = run(&|done| {
        if start.elapsed() > QUIET_START {
            let style = || ProgressStyle::with_template(template).expect("a valid template");
            let new = || ProgressBar::new(total.unwrap_or(0)).with_style(style());
            BATCH.with_borrow_mut(|bar| bar.get_or_insert_with(new).set_position(done));
        }
    });
    BATCH.take().inspect(|bar| bar.finish_and_clear());
    outcome
}

pub(crate) fn has_bar() -> bool {
    BATCH.with_borrow(Option::is_some)
}

fn round_the_bar(print: impl FnOnce()) {
    match BATCH.with_borrow(Clone::clone) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Prints one line of results. A reader that has had enough, such as `head`, is no fault.
pub(crate) fn print_line(line: impl Display) {
    round_the_bar(|| match writeln!(stdout(), "{line}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(status().into()),
        Err(error) => {
            _ = writeln!(stderr(), "error: {}", CommandError::Unwritable(error.to_string()));
            std::process::exit(1)
        }
    });
}

/// Prints, in place of a result, why its input was refused.
pub(crate) fn print_refusal(reason: &Report) {
    ANY_REFUSED.store(true, Ordering::Relaxed);
    print_result(&json!({ "error": Fault::from(reason) }), |_| format!("error: {reason}"));
}

/// The exit status that the results so far have earned.
pub(crate) fn status() -> u8 {
    ANY_REFUSED.load(Ordering::Relaxed).into()
}

/// Prints a line that is no result. The results still matter if nobody can hear it.
pub(crate) fn print_remark(line: impl Display) {
    round_the_bar(|| _ = writeln!(stderr(), "{line}"));
}

pub(crate) fn print_note(note: impl Display) {
    print_remark(format_args!("note: {note}"));
}
