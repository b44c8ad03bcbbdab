//! `cubarium teach`.

use api::results::Step;
use solve::messages::{Reply, Request};
use solvers::teach::method_named;
use twisty::PuzzleKind;

use crate::host::{Session, Stop};
use crate::output::print_result;
use crate::{input, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::PuzzleParser, help = options::PUZZLE_HELP)]
    puzzle: PuzzleKind,
    /// Moves, stickers or a link [default: one a line from standard input]
    position: Option<String>,
    /// beginner, which goes layer by layer, or on the 3x3x3 cfop
    #[arg(long, default_value = "beginner")]
    method: String,
}

pub(crate) fn run(arguments: &Arguments, session: &Session) -> Result<(), Stop> {
    let kind = arguments.puzzle;
    let method = method_named(kind, &arguments.method)?;
    input::for_each_position(kind, arguments.position.as_deref(), |position| {
        session.ask(Request::Teach { position, method, bottom: 0 }, |reply| {
            let Reply::Lesson(lesson) = reply else { return };
            for step in Step::all(kind, &lesson) {
                print_result(&step, |Step { moves, stage, words }| {
                    format!("{moves} // {stage}: {words}")
                });
            }
        })
    })
}
