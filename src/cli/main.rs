//! The `cubarium` command: the same jobs as the page, for batches.
//!
//! Results go to standard output; progress and notes go to standard error.

// These macros panic when their stream is full or closed.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod cache;
mod find;
mod host;
mod input;
mod magic;
mod numbers;
mod optimal;
mod options;
mod output;
mod scramble;
mod show;
mod solve;
mod sudoku;
mod teach;

use std::process::ExitCode;

use clap::Parser;

use host::{Session, Stop};

/// Solves, scrambles and counts cube puzzles.
///
/// Exit status: 0 done, 1 some input refused, 2 wrong usage.
#[derive(Parser)]
#[command(name = "cubarium", version)]
enum Command {
    /// Solve a position, or one a line from standard input
    Solve(solve::Arguments),
    /// Find the shortest ways to a step, a mask or the solved puzzle, by any moves
    Find(find::Arguments),
    /// Solve a position by a method that a person can learn, one step a line
    Teach(teach::Arguments),
    /// Print the stickers that some moves lead to
    Show(show::Arguments),
    /// Print random-state scrambles
    Scramble(scramble::Arguments),
    /// Count the positions at each distance from solved
    Census(numbers::CensusArguments),
    /// Print the number of positions, and the lower bound on God's number that it proves
    Bound(numbers::BoundArguments),
    /// Solve or make a Sudorubikube
    Sudoku(sudoku::Arguments),
    /// Check, build or count magic cubes
    Magic(magic::Arguments),
}

fn main() -> ExitCode {
    let session = &Session::default();
    let outcome = match Command::parse_from(std::env::args_os().map(options::unlike_an_option)) {
        Command::Solve(arguments) => solve::run(&arguments, session),
        Command::Find(arguments) => find::run(&arguments, session),
        Command::Teach(arguments) => teach::run(&arguments, session),
        Command::Show(arguments) => show::run(&arguments),
        Command::Scramble(arguments) => scramble::run(&arguments, session),
        Command::Census(arguments) => numbers::census(&arguments, session),
        Command::Bound(arguments) => numbers::bound(&arguments, session),
        Command::Sudoku(arguments) => sudoku::run(&arguments, session),
        Command::Magic(arguments) => magic::run(&arguments, session),
    };
    let (status, reason) = match outcome {
        Ok(()) => return output::status().into(),
        Err(Stop::Refused(reason)) => (1, reason),
        Err(Stop::Usage(reason)) => (2, reason),
    };
    output::print_remark(format_args!("error: {reason}"));
    ExitCode::from(status)
}
