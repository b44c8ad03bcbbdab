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
mod scan;
mod scramble;
mod show;
mod solve;
mod sudoku;
mod teach;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use host::{Session, Stop};

/// Solves, scrambles and counts cube puzzles.
///
/// Exit status: 0 done, 1 some input refused, 2 wrong usage.
#[derive(Parser)]
#[command(name = "cubarium", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print each result as one line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve a position, or one a line from standard input
    Solve(solve::Arguments),
    /// Find the shortest ways to a step, a mask or the solved puzzle, by any moves
    Find(find::Arguments),
    /// Solve a position by a method that a person can learn, one step a line
    Teach(teach::Arguments),
    /// Read a puzzle from a picture of each face
    Scan(scan::Arguments),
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
    /// Print the script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let session = &Session::default();
    let Arguments { command, json } =
        Arguments::parse_from(std::env::args_os().map(options::unlike_an_option));
    output::use_json(json);
    let outcome = match command {
        Command::Solve(arguments) => solve::run(&arguments, session),
        Command::Find(arguments) => find::run(&arguments, session),
        Command::Teach(arguments) => teach::run(&arguments, session),
        Command::Scan(arguments) => scan::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Scramble(arguments) => scramble::run(&arguments, session),
        Command::Census(arguments) => numbers::census(&arguments, session),
        Command::Bound(arguments) => numbers::bound(&arguments, session),
        Command::Sudoku(arguments) => sudoku::run(&arguments, session),
        Command::Magic(arguments) => magic::run(&arguments, session),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "cubarium", &mut script);
            let script = String::from_utf8_lossy(&script);
            output::print_result(&serde_json::json!({ "script": script }), |_| {
                script.trim_end().to_owned()
            });
            Ok(())
        }
    };
    let (status, reason) = match outcome {
        Ok(()) => return output::status().into(),
        Err(Stop::Refused(reason)) => (1, reason),
        Err(Stop::Usage(reason)) => (2, reason),
    };
    if json {
        output::print_refusal(&reason)
    } else {
        output::print_remark(format_args!("error: {reason}"))
    }
    ExitCode::from(status)
}
