//! `cubarium scramble`.

use api::results::Sequence;
use solve::messages::{Reply, Request};
use twisty::PuzzleKind;

use crate::host::{Session, Stop};
use crate::options;
use crate::output::{print_result, with_bar};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::PuzzleParser, help = options::PUZZLE_HELP)]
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
    let mut done = 0;
    with_bar(Some(count.into()), |advance| {
        session.ask(Request::Scramble { puzzle, count, seed: options::seed(seed) }, |reply| {
            if let Reply::Scramble(turns) = reply {
                print_result(&Sequence::new(puzzle, &turns), |it| it.moves.clone());
                done += 1;
                advance(done);
            }
        })
    })
}
