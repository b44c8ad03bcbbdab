//! Checking a setter's wish, and making the puzzle.

use crate::make::{self, Message, Obstacle, Recipe};
use crate::messages::{Bits, Fit, Reply};
use crate::state::{Made, Wish};
use crate::{Alphabet, Answers, Cube, LEVELS, Order, Puzzle, answers, deduce, text};
use errors::Failure;
use meter::Meter;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Job;
use super::{SECOND, failed_check, solve};

const SUGGESTIONS: usize = 10;

/// What a wish asks for: the puzzle, still without its cube, and how to make that.
fn understand(wish: &Wish, salt: [u8; 8]) -> Result<(Puzzle, Recipe), Obstacle> {
    let refusal = |reason: String| Obstacle { reason, places: Vec::new() };
    let puzzle = Puzzle {
        cube: Cube::default(),
        title: text::title(&wish.title).map_err(refusal)?,
        order: if wish.by_faces { Order::Faces } else { Order::Rows },
        alphabet: Alphabet::read(&wish.alphabet).map_err(refusal)?,
        answers: answers::seal(wish.answers.split([',', '\n']), salt),
        hides_help: wish.hides_help,
    };
    if puzzle.answers.hashes.len() > Answers::MOST {
        return Err(refusal(format!("A puzzle accepts at most {} answers.", Answers::MOST)));
    }
    if usize::from(wish.level) > LEVELS.len() {
        return Err(refusal(format!("Levels run from 1 to {}.", LEVELS.len())));
    }
    let message = Message::read(&wish.message, &puzzle.alphabet, puzzle.order)?;
    let level = (wish.level != 0).then_some(wish.level);
    Ok((puzzle, Recipe { message, level, scrambled: !wish.unscrambled }))
}

/// Replies at once with what the limits say, and then gives what a short search adds.
pub(super) async fn check(wish: &Wish, job: &Job<'_>) -> Fit {
    let (puzzle, recipe) = match understand(wish, [0; 8]) {
        Ok(understood) => understood,
        Err(Obstacle { reason, places }) => {
            let obstacles = places.into_iter().map(|place| place as u32).collect();
            return Fit { is_refused: true, remark: reason, obstacles, ..Fit::default() };
        }
    };
    let (stem, words) = make::suggest(&wish.message, &puzzle.alphabet, puzzle.order, SUGGESTIONS);
    let words: Vec<String> = words.into_iter().map(str::to_ascii_uppercase).collect();
    let fit =
        |remark: String| Fit { remark, stem: stem.clone(), words: words.clone(), ..Fit::default() };
    let letters = match recipe.message.len() {
        0 => return fit("With no message, the blanks are chosen at random.".to_owned()),
        1 => "1 letter".to_owned(),
        count => format!("{count} letters"),
    };
    let (meter, recipe) = (&job.meter, Recipe { level: None, ..recipe });
    let (random, nearest) = (&mut ChaCha8Rng::seed_from_u64(0), &mut None);
    // Most messages are settled so soon that an earlier reply would only flicker.
    for budget in [SECOND / 20, SECOND] {
        if meter.within(budget, make::make(&recipe, random, nearest, meter)).await.is_some() {
            return fit(format!("{letters}: it fits."));
        } else if budget < SECOND {
            job.reply(Reply::Fit(fit(format!("{letters}: within the limits. Searching…"))));
        }
    }
    fit(format!(
        "{letters}: within the limits, but a short search found no cube with one solution. Making \
         the puzzle searches for longer."
    ))
}

pub(super) async fn make(
    wish: &Wish,
    seed: [u8; 32],
    seconds: u32,
    job: &Job<'_>,
) -> Result<Reply, Failure> {
    let (meter, random) = (&job.meter, &mut ChaCha8Rng::from_seed(seed));
    // The salt is published, so it comes from a stream of its own.
    let mut salting = random.clone();
    salting.set_stream(1);
    let (puzzle, recipe) = understand(wish, salting.random())?;
    let (start, budget) = (meter.spent(), SECOND * u64::from(seconds));
    let is_spent = || {
        meter.report("Searching for a cube", meter.spent() - start, budget);
        meter.spent() - start >= budget
    };
    let mut nearest = None;
    if let Some(made) =
        meter.until(make::make(&recipe, random, &mut nearest, meter), is_spent).await
    {
        return Ok(reply(proved(puzzle, made, meter).await?));
    }
    let Some(nearest) = nearest else {
        return Err(Failure(
            "The search ran out of time without finding a cube with one solution. One may still \
             exist: try again, or shorten the message."
                .to_owned(),
        ));
    };
    let nearest = proved(puzzle, nearest, meter).await?;
    let (wanted, found) = (wish.level, nearest.level);
    let trend = if found < wanted { "longer message" } else { "shorter message" };
    let advice = if recipe.message.is_empty() { String::new() } else { format!(", use a {trend}") };
    job.reply(reply(nearest));
    Err(Failure(format!(
        "The search ran out of time without finding a cube of level {wanted}; the nearest was of \
         level {found}. One may still exist: try again{advice}, or settle for level {found}."
    )))
}

/// Solves and grades the scrambled cube afresh, as its players will meet it.
async fn proved(puzzle: Puzzle, made: make::Made, meter: &Meter) -> Result<Made, Failure> {
    let make::Made { cube, solution } = made;
    if solve::first_two(&cube, meter).await? != std::slice::from_ref(&solution) {
        return Err(failed_check());
    }
    let level = deduce::level(&cube, meter).await;
    Ok(Made { puzzle: Puzzle { cube, ..puzzle }, solution, level })
}

fn reply(made: Made) -> Reply {
    let text = text::write(&made.puzzle);
    Reply::Made(Box::new(Bits(made)), text)
}
