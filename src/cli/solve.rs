//! `cubarium solve`.

use solve::messages::{Reply, Request};
use solve::{Entry, read_position};
use solvers::Effort;
use twisty::notation::{Dialect, is_blank};
use twisty::{Metric, PuzzleKind};

use crate::host::{Session, Stop, print_line};
use crate::{input, optimal, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::puzzle(), ignore_case = true)]
    puzzle: PuzzleKind,
    /// Moves, or a link to Cubarium, Twizzle or alg.cubing.net [default: one a line from standard
    /// input]
    position: Option<String>,
    /// Read sticker strings in place of moves
    #[arg(long)]
    stickers: bool,
    /// What a lower-case letter means on the 4x4x4: two layers, or the inner one alone
    #[arg(long, value_parser = options::dialect(), default_value = "sign")]
    dialect: Dialect,
    /// Whether a half turn counts as one move or as two
    #[arg(long, value_parser = options::metric(), default_value = "htm")]
    metric: Metric,
    /// Go on shortening each answer for this many milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
    /// Prove each answer shortest (2x2x2, 3x3x3, Pyraminx and Skewb)
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    proof: optimal::Options,
}

pub(crate) fn run(arguments: &Arguments, session: &Session) -> Result<(), Stop> {
    let can_prove = arguments.puzzle.is_small() || arguments.puzzle == PuzzleKind::Cube3;
    if arguments.optimal && !can_prove {
        let title = arguments.puzzle.title();
        return Err(Stop::Usage(format!(
            "No search can prove a {title} solution shortest. Use --time to shorten it."
        )));
    }
    let mut batch = Batch { arguments, session, answered: 0, any_refused: false, last_note: None };
    match arguments.position.as_deref() {
        None | Some("-") => input::for_each_line(|line| batch.answer(line))?,
        Some(position) => batch.answer(Ok(position)),
    }
    if batch.any_refused { Err(Stop::AlreadyReported) } else { Ok(()) }
}

struct Batch<'a> {
    arguments: &'a Arguments,
    session: &'a Session,
    answered: usize,
    any_refused: bool,
    last_note: Option<String>,
}

impl Batch<'_> {
    fn answer(&mut self, line: Result<&str, String>) {
        self.answered += 1;
        match line.map_err(Stop::Refused).and_then(|line| self.solve(line)) {
            Ok(moves) => print_line(moves),
            Err(stop) => {
                self.any_refused = true;
                if let Stop::Refused(reason) | Stop::Usage(reason) = stop {
                    print_line(format_args!("error: {reason}"));
                }
            }
        }
    }

    fn solve(&mut self, line: &str) -> Result<String, Stop> {
        let &Arguments { puzzle, dialect, metric, time, .. } = self.arguments;
        // An empty line of a file keeps its place in the output.
        if self.arguments.position.is_none() && line.chars().all(is_blank) {
            return Ok(String::new());
        }
        let entry = if self.arguments.stickers { Entry::Stickers } else { Entry::Moves };
        let (position, note) =
            read_position(puzzle, line, Some(entry), dialect).map_err(Stop::Refused)?;
        if let Some(note) = note.filter(|note| self.last_note.as_ref() != Some(note)) {
            eprintln!("note: {note}");
            self.last_note = Some(note);
        }
        if self.arguments.optimal && puzzle == PuzzleKind::Cube3 {
            return optimal::solve(&position, metric, &self.arguments.proof, self.session);
        }
        let effort = Effort::for_batch(metric, time.map(f64::from), self.answered);
        let mut best = String::new();
        self.session.ask(Request::Solve { position, pattern: None, effort }, |reply| {
            if let Reply::Solution(solution) = reply {
                best = solution.moves;
            }
        })?;
        Ok(best)
    }
}
