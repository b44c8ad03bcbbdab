//! `cubarium scramble`.

use solve::messages::{Reply, Request};
use twisty::{Puzzle, PuzzleKind, notation};

use crate::host::{Session, Stop};
use crate::options;
use crate::output::print_line;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::puzzle(), ignore_case = true)]
    puzzle: PuzzleKind,
    /// How many scrambles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// A number that gives the same scrambles every time, here and in the app
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub(crate) fn run(
    &Arguments { puzzle, count, seed }: &Arguments,
    session: &Session,
) -> Result<(), Stop> {
    session.ask(Request::Scramble { puzzle, count, seed: options::seed(seed) }, |reply| {
        if let Reply::Scramble(turns) = reply {
            print_line(notation::spell(Puzzle::get(puzzle), &turns));
        }
    })
}
