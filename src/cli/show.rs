//! `cubarium show`.

use api::results::Stickers;
use serde_json::json;
use solve::{Pasted, Problem};
use twisty::PuzzleKind;
use twisty::notation::Dialect;

use crate::host::Stop;
use crate::options;
use crate::output::{print_note, print_result};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::PuzzleParser, help = options::PUZZLE_HELP)]
    puzzle: PuzzleKind,
    /// The moves, in quotes
    moves: String,
    /// What a lower-case letter means from the 4x4x4 up: two layers, or the inner one alone
    #[arg(long, value_parser = options::dialect(), ignore_case = true, default_value = "sign")]
    dialect: Dialect,
    /// Print the net as SVG in place of the sticker string
    #[arg(long)]
    svg: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Stop> {
    let &Arguments { puzzle, ref moves, dialect, .. } = arguments;
    let Problem { start, notes, .. } = Problem::new(puzzle, Pasted::read(puzzle, moves, dialect))?;
    notes.iter().for_each(print_note);
    let position = start.position;
    if arguments.svg {
        let svg = draw::puzzle::net_svg(&position);
        print_result(&json!({ "svg": svg }), |_| svg);
    } else {
        print_result(&Stickers::from(&position), |it| it.stickers.clone());
    }
    Ok(())
}
