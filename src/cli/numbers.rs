//! `cubarium census` and `cubarium bound`.

use errors::command::UsageError;
use numbers::messages::{Count, Reply, Request, Space};
use serde_json::json;
use twisty::{Metric, PieceKind, PuzzleKind};

use crate::host::{Session, Stop};
use crate::options;
use crate::output::{print_note, print_remark, print_result};

#[derive(clap::Args)]
pub(crate) struct CensusArguments {
    #[command(flatten)]
    puzzle: Puzzle,
    /// Whether any turn of a layer counts 1 (htm), or only a listed move and its inverse (qtm)
    #[arg(long, value_parser = options::metric(), ignore_case = true, default_value = "htm")]
    metric: Metric,
    /// Allow only these moves, such as "U R"; brackets make a sequence one move
    #[arg(long)]
    moves: Option<String>,
    /// Stop after this distance
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
}

#[derive(clap::Args)]
pub(crate) struct BoundArguments {
    #[command(flatten)]
    puzzle: Puzzle,
}

#[derive(clap::Args)]
struct Puzzle {
    #[arg(value_name = "PUZZLE", value_parser = options::PuzzleParser, help = options::PUZZLE_HELP)]
    kind: PuzzleKind,
    /// Let the Pyraminx's tips turn too
    #[arg(long)]
    tips: bool,
}

impl Puzzle {
    fn checked(&self) -> Result<(PuzzleKind, bool), Stop> {
        if self.tips && twisty::Puzzle::get(self.kind).orbit(PieceKind::Tip).is_none() {
            return Err(Stop::Usage(UsageError::NoTips(self.kind.title()).into()));
        }
        Ok((self.kind, self.tips))
    }
}

pub(crate) fn census(arguments: &CensusArguments, session: &Session) -> Result<(), Stop> {
    let &CensusArguments { metric, depth, ref moves, .. } = arguments;
    let (puzzle, tips) = arguments.puzzle.checked()?;
    let space = Space { puzzle, moves: moves.clone(), tips, metric };
    let (mut distance, mut shortfall) = (0, None);
    session.ask(Request::Census { space, depth, only_whole: false }, |reply| match reply {
        Reply::Group(group) => {
            print_remark(format_args!(
                "{} positions. Each of these counts 1: {}",
                group.positions, group.moves
            ));
            group.notes.iter().for_each(print_note);
        }
        Reply::Depth(count) => {
            print_result(&json!({ "depth": distance, "count": count }), |_| {
                format!("{distance} {count}")
            });
            distance += 1;
        }
        Reply::End { limit, .. } => shortfall = limit,
        _ => {}
    })?;
    match shortfall {
        Some(limit) if depth.is_some() => Err(Stop::Refused(limit)),
        Some(limit) => {
            print_note(limit);
            Ok(())
        }
        None => Ok(()),
    }
}

pub(crate) fn bound(arguments: &BoundArguments, session: &Session) -> Result<(), Stop> {
    let (puzzle, tips) = arguments.puzzle.checked()?;
    let request = match puzzle.cube_size().filter(|_| puzzle.is_big_cube()) {
        Some(size) => Request::CubeBounds(vec![size]),
        None => Request::Bound { puzzle, tips },
    };
    session.ask(request, |reply| {
        let (positions, moves) = match reply {
            Reply::Bound(bound) => (bound.positions, bound.counts.last().map_or(0, Count::bound)),
            Reply::CubeBound(cube) => (cube.positions, cube.counted as usize),
            _ => return,
        };
        print_result(&json!({ "positions": positions, "lowerBound": moves }), |_| {
            format!("positions: {positions}\nlower bound: {moves}")
        });
    })
}
