//! `cubarium find`.

use analyse::messages::{Reply, Request};
use api::results::Sequence;
use solvers::find::{Counting, Finding, Question, Target};
use twisty::{Mask, PuzzleKind};

use crate::host::{Session, Stop};
use crate::output::print_result;
use crate::{input, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::PuzzleParser, help = options::PUZZLE_HELP)]
    puzzle: PuzzleKind,
    /// Moves, stickers or a link [default: one a line from standard input]
    position: Option<String>,
    /// A step such as cross, or a subgroup such as "<R,U>". Give several, and any one will do
    #[arg(long, value_name = "NAME", default_value = "solved")]
    goal: Vec<String>,
    /// A sticker string in which - marks a sticker that does not matter
    #[arg(long, conflicts_with = "goal", allow_hyphen_values = true)]
    mask: Vec<String>,
    /// The faces whose colours the goal may be on, or all [default: as the puzzle is held]
    #[arg(long, value_name = "FACES", conflicts_with = "mask")]
    on: Option<String>,
    /// The moves to use, such as "R U" [default: the goal's usual ones]
    #[arg(long)]
    moves: Option<String>,
    /// Turns that are free before and after, such as U
    #[arg(long, value_name = "MOVES")]
    adjust: Option<String>,
    /// Count slice turns, face turns or quarter turns
    #[arg(long, value_parser = options::counting(), ignore_case = true, default_value = "stm")]
    metric: Counting,
    /// How many sequences to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Give up beyond this length
    #[arg(long, value_name = "N")]
    max_length: Option<u32>,
    /// Allow moves on the inverse, which are written in ^( )
    #[arg(long)]
    niss: bool,
}

pub(crate) fn run(arguments: &Arguments, session: &Session) -> Result<(), Stop> {
    let &Arguments { puzzle, count, niss, .. } = arguments;
    let masks = arguments.mask.iter().map(|text| Mask::read(puzzle, text).map(Target::Mask));
    let mut goals = masks.collect::<Result<Vec<_>, _>>()?;
    if goals.is_empty() {
        goals.extend(arguments.goal.iter().cloned().map(Target::Named));
    }
    input::for_each_position(puzzle, arguments.position.as_deref(), |position| {
        let question = Question {
            goals: goals.clone(),
            colours: arguments
                .on
                .as_deref()
                .map(|faces| api::colours_on(&position, faces))
                .transpose()?,
            moves: arguments.moves.clone().unwrap_or_default(),
            adjust: arguments.adjust.clone(),
            counting: arguments.metric,
            max_length: arguments.max_length.and_then(|length| length.try_into().ok()),
            position,
            niss,
            count,
            each: false,
        };
        session.ask(Request::Find(question), |reply| {
            if let Reply::Finding(Finding::Found(found)) = reply {
                print_result(&Sequence::from(found), |it| {
                    format!("{} // {}", it.moves, it.length).trim_start().to_owned()
                });
            }
        })
    })
}
