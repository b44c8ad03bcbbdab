//! Runs a question's searches side by side, a length at a time.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use errors::Report;
use errors::find::FindError;
use search::finder::{Answer, fits};
use twisty::{Metric, Position, Turn};

use super::task::Task;
use super::variants::tasks;
use super::{Counting, Finding, Found, Question, Target};
use crate::{Context, proof};

/// Far beyond any search that ends, unless its moves are very few.
const LONGEST: u8 = 250;
/// From this length on, the prover's table repays its building.
const PROVER_FROM: u8 = 12;
/// With no more pieces astray than this, the prover's table prunes badly.
const FEW_PIECES: usize = 10;

/// Reports distinct answers, the shortest first. It is an error if there is none.
pub async fn find(
    context: &Context<'_>,
    question: &Question,
    report: &mut dyn FnMut(Finding),
) -> Result<(), Report> {
    fits(question.position.puzzle())?;
    question.position.check()?;
    let (mut searches, mut obstacle) = (Vec::new(), None);
    for task in tasks(context, question).await? {
        match task.search(context, &task.start, question.niss).await {
            Ok(search) => searches.push((task, search)),
            Err(error) => obstacle = obstacle.or(Some(error)),
        }
    }
    if searches.is_empty() {
        return Err(obstacle.unwrap_or(FindError::NoColour).into());
    }
    report(Finding::Variants(searches.iter().map(|(task, _)| task.variant.clone()).collect()));

    let longest = question.max_length.map_or(LONGEST, |length| length.min(LONGEST));
    let mut wanted = vec![question.count; if question.each { searches.len() } else { 1 }];
    let mut seen = HashSet::new();
    for length in 0..=longest {
        for (variant, (task, search)) in searches.iter().enumerate() {
            let (list, mut fault) = (if question.each { variant } else { 0 }, Ok(()));
            if wanted[list] == 0 {
                continue;
            }
            let mut take = |answer: Answer| {
                match task.write(&question.position, &answer) {
                    Ok(found) if seen.insert((list, found.moves.clone())) => {
                        // What is solved already has no other answer worth giving.
                        wanted[list] = if length == 0 { 0 } else { wanted[list] - 1 };
                        report(Finding::Found(Found { variant, ..found }));
                    }
                    Ok(_) => {}
                    Err(error) => fault = Err(error),
                }
                if fault.is_err() || wanted[list] == 0 { Break(()) } else { Continue(()) }
            };
            if length >= PROVER_FROM && suits_prover(question, task) {
                _ = by_prover(context, question, task, length).await?.map(take);
            } else {
                _ = search.at_cost(length, &context.meter, &mut take).await;
            }
            fault?;
        }
        if wanted.iter().all(|&count| count == 0) {
            break;
        }
    }
    if seen.is_empty() { Err(FindError::NoneSoShort(longest.into()).into()) } else { Ok(()) }
}

/// Whether the question is just the one that the 3x3x3's optimal solver is tuned for.
fn suits_prover(question: &Question, task: &Task) -> bool {
    let (definition, solved) =
        (task.start.kind().definition(), Position::solved(task.start.kind()));
    let is_solved = |name: &str| definition.goal(name).is_some_and(|goal| goal.name == "solved");
    let pieces = task.start.puzzle().pieces.iter();
    let (shown, home) = (task.start.colours(), solved.colours());
    let astray = pieces.filter(|piece| piece.stickers.iter().any(|&at| shown[at] != home[at]));
    task.start.kind() == proof::PUZZLE
        && matches!(&question.goals[..], [Target::Named(name)] if is_solved(name))
        && (question.moves.trim().is_empty() && task.adjustments.len() == 1)
        && (question.count == 1 && !question.niss)
        && astray.count() > FEW_PIECES
}

async fn by_prover(
    context: &Context<'_>,
    question: &Question,
    task: &Task,
    length: u8,
) -> Result<Option<Answer>, Report> {
    let metric = if question.counting == Counting::Qtm { Metric::Qtm } else { Metric::Htm };
    let turns = proof::job::solution_of_length(context, &task.start, metric, length).await?;
    let index = |turn: &Turn| task.moves.turns.iter().position(|known| known == turn);
    let moves = turns.and_then(|turns| turns.iter().map(index).collect());
    Ok(moves.map(|moves| Answer { opening: 0, moves, on_inverse: Vec::new() }))
}
