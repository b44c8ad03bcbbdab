//! `cubarium teach`.

use draw::puzzle::Palette;
use solve::messages::{Reply, Request};
use solvers::teach::method_named;
use twisty::{Puzzle, PuzzleKind, notation};

use crate::host::{Session, Stop};
use crate::output::print_line;
use crate::{input, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::puzzle(), ignore_case = true)]
    puzzle: PuzzleKind,
    /// Moves, stickers or a link [default: one a line from standard input]
    position: Option<String>,
    /// beginner, which goes layer by layer, or on the 3x3x3 cfop
    #[arg(long, default_value = "beginner")]
    method: String,
}

pub(crate) fn run(arguments: &Arguments, session: &Session) -> Result<(), Stop> {
    let (kind, palette) = (arguments.puzzle, Palette::standard(arguments.puzzle.plain()));
    let method = method_named(kind, &arguments.method)?;
    input::for_each_position(kind, arguments.position.as_deref(), |position| {
        session.ask(Request::Teach { position, method, bottom: 0 }, |reply| {
            let Reply::Lesson(lesson) = reply else { return };
            for step in &lesson.steps {
                let moves = notation::spell(Puzzle::get(kind), &step.turns);
                let words = lesson.words(step, &|face| palette.name(face));
                print_line(format!(
                    "{moves} // {}: {words}",
                    lesson.method().stages[step.stage].title
                ));
            }
        })
    })
}
