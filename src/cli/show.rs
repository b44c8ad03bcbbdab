//! `cubarium show`.

use solve::{Entry, read_position, sticker_string};
use twisty::PuzzleKind;
use twisty::notation::Dialect;

use crate::host::{Stop, print_line};
use crate::options;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::puzzle(), ignore_case = true)]
    puzzle: PuzzleKind,
    /// The moves, in quotes
    moves: String,
    /// What a lower-case letter means on the 4x4x4: two layers, or the inner one alone
    #[arg(long, value_parser = options::dialect(), default_value = "sign")]
    dialect: Dialect,
    /// Print the net as SVG in place of the sticker string
    #[arg(long)]
    svg: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Stop> {
    let (position, note) =
        read_position(arguments.puzzle, &arguments.moves, Some(Entry::Moves), arguments.dialect)
            .map_err(Stop::Refused)?;
    if let Some(note) = note {
        eprintln!("note: {note}");
    }
    print_line(if arguments.svg {
        draw::puzzle::net_svg(&position)
    } else {
        sticker_string(&position)
    });
    Ok(())
}
