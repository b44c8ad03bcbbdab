//! Checking a setter's options, and making the puzzle.

use errors::Report;
use errors::english::counted;
use errors::sudoku::{SettingError, SudokuError};
use meter::Meter;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use solvers::Job;

use super::solve::{SHORT_SEARCH, first_two};
use crate::make::{self, Candidate, Message, Misfit, Target};
use crate::messages::{MessageCheck, Reply};
use crate::state::{Made, MakeOptions};
use crate::{LEVELS, Order, Puzzle, Wording, answers, deduce, text};

const SUGGESTIONS: usize = 10;

/// The puzzle, still without its cube, and what that cube must be like.
fn read(options: &MakeOptions, random: &ChaCha8Rng) -> Result<(Puzzle, Target), Misfit> {
    // The salt and the key are published, so each comes from a stream of its own.
    let [mut salting, mut keying] = [1, 2].map(|stream| {
        let mut own = random.clone();
        own.set_stream(stream);
        own
    });
    let (salt, order) =
        (salting.random(), if options.by_faces { Order::Faces } else { Order::Rows });
    let puzzle = Puzzle {
        title: Puzzle::read_title(&options.title)?,
        order,
        alphabet: make::choose_alphabet(&options.message, &options.alphabet, order, &mut keying)?,
        answers: answers::seal(options.answers(), salt).within_limit()?,
        hides_help: options.hides_help,
        ..Puzzle::default()
    };
    if usize::from(options.level) > LEVELS.len() {
        return Err(SettingError::NoSuchLevel(LEVELS.len()).into());
    }
    let message = Message::read(&options.message, &puzzle.alphabet, puzzle.order)?;
    let level = (options.level != 0).then_some(options.level);
    Ok((puzzle, Target { message, level, scrambled: !options.unscrambled, length: options.length }))
}

/// Replies at once with what the limits say, and then gives what a short search adds.
pub(super) async fn check(options: &MakeOptions, job: &Job<'_, Reply>) -> MessageCheck {
    let (puzzle, target) = match read(options, &ChaCha8Rng::seed_from_u64(0)) {
        Ok(read) => read,
        Err(Misfit { cause, places: obstacles }) => {
            return MessageCheck { error: Some(cause.into()), obstacles, ..Default::default() };
        }
    };
    // Any word will do unless the setter has fixed the alphabet.
    let own = crate::Alphabet::read(&options.alphabet)
        .ok()
        .filter(|_| !options.alphabet.trim().is_empty());
    let suggest = |alphabet| make::suggest(&options.message, &alphabet, puzzle.order, SUGGESTIONS);
    let (stem, words) = own.map(suggest).unwrap_or_default();
    let words = words.into_iter().map(str::to_ascii_uppercase).collect();
    let suggested = MessageCheck { stem, words, ..Default::default() };
    let checked = |outlook| MessageCheck { outlook, ..suggested.clone() };
    if target.message.is_empty() {
        return checked("With no message, the blanks are chosen at random.".to_owned());
    }
    let letters = counted(target.message.len(), "letter");
    let (meter, target) = (&job.meter, Target { level: None, ..target });
    let (random, nearest) = (&mut ChaCha8Rng::seed_from_u64(0), &mut None);
    // Most messages are settled so soon that an earlier reply would only flicker.
    for budget in [SHORT_SEARCH / 20, SHORT_SEARCH] {
        if meter.within(budget, make::make(&target, random, nearest, meter)).await.is_some() {
            return checked(format!("{letters}: it fits."));
        } else if budget < SHORT_SEARCH {
            job.reply(Reply::Checked(checked(format!("{letters}: within the limits. Searching…"))));
        }
    }
    checked(format!(
        "{letters}: within the limits, but a short search found no cube with one solution. Making \
         the puzzle searches for longer."
    ))
}

pub(super) async fn make(
    options: &MakeOptions,
    seed: [u8; 32],
    seconds: u32,
    job: &Job<'_, Reply>,
) -> Result<Reply, Report> {
    let (meter, random) = (&job.meter, &mut ChaCha8Rng::from_seed(seed));
    let (puzzle, target) = read(options, random).map_err(|misfit| misfit.cause)?;
    let (start, allowed_ms) = (job.host.now_ms(), 1000 * u64::from(seconds));
    let is_out_of_time = || {
        let spent_ms = (job.host.now_ms() - start) as u64;
        meter.report("Searching for a cube", spent_ms, allowed_ms);
        spent_ms >= allowed_ms
    };
    let mut nearest = None;
    let search = make::make(&target, random, &mut nearest, meter);
    if let Some(found) = meter.until(search, is_out_of_time).await {
        return Ok(reply(proved(puzzle, options, found, meter).await?));
    }
    let has_message = !target.message.is_empty();
    let nearest = nearest.ok_or(SudokuError::OutOfTime { has_message })?;
    let nearest = proved(puzzle, options, nearest, meter).await?;
    let (wanted, found) = (options.level, nearest.level);
    job.reply(reply(nearest));
    Err(SudokuError::LevelNotReached { wanted, found, has_message }.into())
}

/// Solves and grades the scrambled cube afresh, as its players will meet it.
async fn proved(
    puzzle: Puzzle,
    options: &MakeOptions,
    found: Candidate,
    meter: &Meter,
) -> Result<Made, SudokuError> {
    let Candidate { cube, solution, moved } = found;
    if first_two(&cube, meter).await? != std::slice::from_ref(&solution) {
        return Err(SudokuError::FailedCheck);
    }
    let level = deduce::level(&cube, meter).await;
    let wording =
        Wording::of(&options.message, &solution.letters(puzzle.order, &puzzle.alphabet), &solution);
    Ok(Made { puzzle: Puzzle { cube, wording, moved, ..puzzle }, solution, level })
}

fn reply(made: Made) -> Reply {
    let text = text::write(&made.puzzle);
    Reply::Made(Box::new(made), text)
}
