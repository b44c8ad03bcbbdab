//! Results on standard output, and notes on standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use errors::command::CommandError;

static ANY_REFUSED: AtomicBool = AtomicBool::new(false);

/// Prints one line of results. A reader that has had enough, such as `head`, is no fault.
pub(crate) fn print_line(line: impl Display) {
    match writeln!(stdout(), "{line}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(status().into()),
        Err(error) => {
            print_remark(format_args!("error: {}", CommandError::Unwritable(error.to_string())));
            std::process::exit(1)
        }
    }
}

/// Prints, in place of a result, why its input was refused.
pub(crate) fn print_refusal(reason: impl Display) {
    ANY_REFUSED.store(true, Ordering::Relaxed);
    print_line(format_args!("error: {reason}"));
}

/// The exit status that the results so far have earned.
pub(crate) fn status() -> u8 {
    ANY_REFUSED.load(Ordering::Relaxed).into()
}

/// Prints a line that is no result. The results still matter if nobody can hear it.
pub(crate) fn print_remark(line: impl Display) {
    _ = writeln!(stderr(), "{line}");
}

pub(crate) fn print_note(note: impl Display) {
    print_remark(format_args!("note: {note}"));
}
