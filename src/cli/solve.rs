//! `cubarium solve`.

use std::collections::HashSet;

use api::results;
use errors::command::{CommandNote, UsageError};
use solve::messages::{Reply, Request};
use solve::{Pasted, Problem};
use solvers::{Effort, Solution};
use twisty::notation::Dialect;
use twisty::{Metric, PuzzleKind};

use crate::host::{Session, Stop};
use crate::output::{is_json, print_line, print_note, print_refusal, print_result};
use crate::{input, optimal, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = options::PuzzleParser, help = options::PUZZLE_HELP)]
    puzzle: PuzzleKind,
    /// Moves, stickers, a timer's row or a link [default: one a line from standard input]
    position: Option<String>,
    /// Take each position for stickers, however much it looks like moves
    #[arg(long)]
    stickers: bool,
    /// What a lower-case letter means from the 4x4x4 up: two layers, or the inner one alone
    #[arg(long, value_parser = options::dialect(), ignore_case = true, default_value = "sign")]
    dialect: Dialect,
    /// Whether a half turn counts as one move or as two
    #[arg(long, value_parser = options::metric(), ignore_case = true, default_value = "htm")]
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
    let &Arguments { puzzle, optimal, time, .. } = arguments;
    if optimal && !puzzle.is_small() && puzzle != solvers::proof::PUZZLE {
        return Err(Stop::Usage(UsageError::CannotProve(puzzle.title()).into()));
    }
    if optimal && time.is_some() {
        print_note(CommandNote::TimeIgnored);
    }
    let mut batch = Batch { arguments, session, answered: 0, noted: HashSet::new() };
    if let Some(position) = arguments.position.as_deref().filter(|&position| position != "-") {
        batch.answer(position);
        return Ok(());
    }
    input::for_each_entry(puzzle, |text| batch.answer_line(text))
}

struct Batch<'a> {
    arguments: &'a Arguments,
    session: &'a Session,
    answered: usize,
    /// A note is printed once, however many lines earn it.
    noted: HashSet<String>,
}

impl Batch<'_> {
    /// An empty line keeps its place in the text that is printed.
    fn answer_line(&mut self, text: &str) {
        if !text.is_empty() {
            self.answer(text)
        } else if !is_json() {
            print_line("")
        }
    }

    fn answer(&mut self, text: &str) {
        self.answered += 1;
        match self.solve(text) {
            Ok(solution) => print_result(&solution, |it| it.moves.clone()),
            Err(stop) => print_refusal(stop.report()),
        }
    }

    fn solve(&mut self, text: &str) -> Result<results::Solution, Stop> {
        let &Arguments { puzzle, dialect, metric, time, optimal, .. } = self.arguments;
        let pasted = match self.arguments.stickers {
            true => Pasted::read_stickers(puzzle, text),
            false => Pasted::read(puzzle, text, dialect),
        };
        let Problem { start, pattern, notes } = Problem::new(puzzle, pasted)?;
        notes.iter().filter(|note| self.noted.insert(note.to_string())).for_each(print_note);
        let effort = match optimal {
            true => Effort { metric, ..Effort::default() },
            false => Effort::for_batch(metric, time.map(f64::from), self.answered),
        };
        let mut best = Solution::default();
        self.session.ask(Request::solve(start, pattern, effort), |reply| {
            if let Reply::Solution(solution) = reply
                && !solution.is_provisional
            {
                best = solution;
            }
        })?;
        if optimal && !best.optimal {
            best.turns = optimal::prove(best.turns, metric, &self.arguments.proof, self.session)?;
        }
        Ok(results::Solution::new(puzzle, &best.turns, metric, optimal || best.optimal))
    }
}
