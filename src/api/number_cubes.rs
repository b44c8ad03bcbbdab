//! The calls about Sudorubikubes and magic cubes.

use errors::Report;
use errors::command::ArgumentError;
use magic::messages::Source;
use magic::{Class, Kind};
use sudoku::messages::{MOST_SOLUTIONS, Reply, Request};
use sudoku::state::MakeOptions;
use twisty::random::widen_seed;

use crate::arguments::{MagicOptions, SudokuOptions};
use crate::jobs::{Job, send};
use crate::results::{MagicCube, MagicVerdict, Sudoku, SudokuVerdict};

const MAKING_SECONDS: u32 = 10;

pub(crate) async fn solve_sudoku(text: String, job: &Job<'_>) -> Result<(), Report> {
    let puzzle = sudoku::text::read(&text)?;
    let replies = &|reply| {
        if let Reply::Verdict(verdict) = reply {
            send(job, &SudokuVerdict::new(&puzzle, &verdict));
        }
    };
    let request = Request::Solve { puzzle: text, most: MOST_SOLUTIONS };
    sudoku::job::run(request, &solvers::Job { context: job.context, replies }).await
}

pub(crate) async fn make_sudoku(
    message: String,
    options: SudokuOptions,
    seed: [u8; 32],
    job: &Job<'_>,
) -> Result<(), Report> {
    let seed = options.seed.map_or(seed, widen_seed);
    let options = MakeOptions {
        message,
        title: options.title.unwrap_or_default(),
        answers: options.answers.unwrap_or_default().join("\n"),
        level: options.level.unwrap_or_default(),
        length: options.length.unwrap_or_default(),
        ..MakeOptions::default()
    };
    let replies = &|reply| {
        if let Reply::Made(made, _) = reply {
            send(job, &Sudoku::from(*made));
        }
    };
    let request = Request::Make { options, seed, seconds: MAKING_SECONDS };
    sudoku::job::run(request, &solvers::Job { context: job.context, replies }).await
}

pub(crate) async fn check_magic(text: String, job: &Job<'_>) -> Result<(), Report> {
    let replies = &|reply| match reply {
        magic::messages::Reply::Checked(checked) => send(job, &MagicVerdict::from(&*checked)),
        magic::messages::Reply::Square(square, _) => send(job, &MagicVerdict::from(&square)),
        _ => {}
    };
    let request = magic::messages::Request::Show { source: Source::Text(text), form: 0 };
    magic::job::run(request, &solvers::Job { context: job.context, replies }).await
}

pub(crate) fn build_magic(
    order: usize,
    class: &str,
    options: &MagicOptions,
) -> Result<MagicCube, Report> {
    let unknown = || ArgumentError::UnknownClass(Class::MAGIC.map(Class::name).join(", "));
    let (class, associated) =
        (Class::named(class).ok_or_else(unknown)?, options.associated.unwrap_or_default());
    Ok(MagicCube::from(&magic::construct::construct(Kind { order, class, associated })?.cube))
}
