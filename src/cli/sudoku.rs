//! `cubarium sudoku`.

use std::path::{Path, PathBuf};

use api::results::{Sudoku, SudokuSolution, SudokuVerdict};
use errors::Report;
use errors::sudoku::SudokuNote;
use serde_json::json;
use sudoku::messages::{MOST_SOLUTIONS, Reply, Request};
use sudoku::state::{Length, MakeOptions};
use sudoku::text::{self, Reading};
use sudoku::{Order, answers};
use twisty::{Puzzle, notation};

use crate::host::{Session, Stop};
use crate::output::{print_note, print_result};
use crate::{input, options};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve a puzzle, from its text or its link
    Solve {
        /// The puzzle's file, or - for standard input
        file: PathBuf,
        /// How to read the blanks, rows or faces [default: as the file says, or rows]
        #[arg(long, value_parser = order)]
        order: Option<Order>,
        /// Also print the turns that unscramble a real cube
        #[arg(long)]
        turns: bool,
    },
    /// Make a puzzle whose blanks spell a message
    Make(MakeArguments),
}

#[derive(clap::Args)]
struct MakeArguments {
    /// The message, in quotation marks; "" for none
    message: String,
    /// Make the same puzzle every time
    #[arg(long)]
    seed: Option<u64>,
    /// From 1 (singles) to 6 (needs search) [default: any]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=6))]
    level: Option<u8>,
    /// How long it should take: minutes, quarter (of an hour) or full
    #[arg(long, value_parser = length, default_value = "full")]
    length: Length,
    /// How the blanks are read, rows or faces
    #[arg(long, value_parser = order, default_value = "rows")]
    order: Order,
    /// The letters for 1, 2 and so on [default: A to P, or what the message needs]
    #[arg(long)]
    alphabet: Option<String>,
    /// A line to show above the puzzle
    #[arg(long)]
    title: Option<String>,
    /// An accepted answer, which is stored as a salted hash; may be repeated
    #[arg(long)]
    answer: Vec<String>,
    /// Leave every piece at home
    #[arg(long)]
    unscrambled: bool,
    /// Hide hints and solving from those who play it in Cubarium
    #[arg(long)]
    no_hints: bool,
    /// Give up after this many seconds
    #[arg(long, default_value_t = 10)]
    seconds: u32,
    /// Print the end of the puzzle's link, from the #, in place of its text
    #[arg(long)]
    link: bool,
}

fn length(name: &str) -> Result<Length, &'static str> {
    Length::ALL
        .into_iter()
        .find(|length| length.name().eq_ignore_ascii_case(name))
        .ok_or("the lengths are minutes, quarter and full")
}

fn order(name: &str) -> Result<Order, &'static str> {
    Order::named(name).ok_or("the orders are rows and faces")
}

pub(crate) fn run(arguments: &Arguments, session: &Session) -> Result<(), Stop> {
    match &arguments.command {
        Command::Solve { file, order, turns } => solve(file, *order, *turns, session),
        Command::Make(arguments) => make(arguments, session),
    }
}

/// Runs a job, and gives its last reply.
fn ask(session: &Session, request: Request) -> Result<Option<Reply>, Stop> {
    let mut last = None;
    session.ask(request, |reply| last = Some(reply))?;
    Ok(last)
}

fn solve(file: &Path, order: Option<Order>, turns: bool, session: &Session) -> Result<(), Stop> {
    let source = input::read_text(file)?;
    let Reading { mut puzzle, notes } = text::read_with_notes(&source).map_err(Report::from)?;
    notes.into_iter().for_each(print_note);
    puzzle.order = order.unwrap_or(puzzle.order);
    let request = Request::Solve { puzzle: source.clone(), most: MOST_SOLUTIONS };
    let Some(Reply::Verdict(verdict)) = ask(session, request)? else { return Ok(()) };
    let named = SudokuVerdict::new(&puzzle, &verdict);
    let mut result = json!(named);
    let mut lines =
        vec![format!("status: {}\nsolutions: {}", named.status, verdict.count_in_words())];
    lines.extend(named.note.iter().map(|note| format!("note: {note}")));
    if let [SudokuSolution { letters, message, net }] = &named.solutions[..] {
        lines.push(format!("blanks: {}\nletters: {letters}", verdict.solutions[0].blanks.len()));
        let message = message.iter().filter(|&message| message != letters);
        lines.extend(
            message.map(|message| format!("message: {}", message.replace(char::is_control, " "))),
        );
        if turns && let Some(Reply::Turns(turns)) = ask(session, Request::Unscramble(source))? {
            let moves = notation::spell(Puzzle::get(sudoku::KIND), &turns);
            lines.push(format!("turns: {moves}"));
            result["turns"] = moves.into();
        }
        lines.push(format!("\n{}", net.trim_end()));
    } else {
        lines.extend(
            named
                .solutions
                .iter()
                .map(|it| format!("\nletters: {}\n{}", it.letters, it.net.trim_end())),
        );
        if turns {
            print_note(SudokuNote::NoTurns);
        }
    }
    print_result(&result, |_| lines.join("\n"));
    Ok(())
}

fn make(arguments: &MakeArguments, session: &Session) -> Result<(), Stop> {
    let options = MakeOptions {
        message: arguments.message.clone(),
        alphabet: arguments.alphabet.clone().unwrap_or_default(),
        title: arguments.title.clone().unwrap_or_default(),
        answers: arguments.answer.iter().flat_map(|answer| [answer, "\n"]).collect(),
        level: arguments.level.unwrap_or(0),
        by_faces: arguments.order == Order::Faces,
        unscrambled: arguments.unscrambled,
        hides_help: arguments.no_hints,
        length: arguments.length,
    };
    let with_commas =
        arguments.answer.iter().filter(|answer| answers::split(answer).len() > 1).cloned();
    options.notes().chain(with_commas.map(SudokuNote::SplitAnswer)).for_each(print_note);
    let (seed, seconds) = (options::seed(arguments.seed), arguments.seconds);
    if let Some(Reply::Made(made, _)) = ask(session, Request::Make { options, seed, seconds })? {
        print_note(format_args!("Level {}, with one solution.", made.level));
        print_result(&Sudoku::from(*made), |it| {
            if arguments.link { &it.link } else { it.text.trim_end() }.to_owned()
        });
    }
    Ok(())
}
