//! From a question's goals and colours to the searches that answer it.

use errors::Report;
use errors::find::FindError;
use puzzles::Anchor;
use puzzles::goals::{Holding, NamedGoal};
use search::finder::Goal;
use twisty::{Mask, Position, Puzzle, Rotation, Turn, notation, sequence};

use super::moves::{self, MoveSet, adjustments};
use super::task::Task;
use super::{Question, Target, Variant};
use crate::Context;

/// Where a named goal is put: the puzzle is rotated by `hold`, and the goal by `conjugation`.
#[derive(Clone)]
pub(super) struct Placement {
    hold: Vec<Turn>,
    conjugation: Rotation,
    renaming: Rotation,
    start: Position,
    colours: Vec<Vec<u8>>,
}

pub(super) async fn tasks(context: &Context<'_>, question: &Question) -> Result<Vec<Task>, Report> {
    let (mut tasks, kind) = (Vec::new(), question.position.kind());
    for target in &question.goals {
        match target {
            Target::Mask(mask) => tasks.push(unnamed(question, "Mask", Goal::Mask(mask.clone()))?),
            Target::Named(name) if name.trim_start().starts_with(['<', '⟨']) => {
                let generators = moves::read(kind, name, "subgroup")?;
                let goal = subgroup(context, Puzzle::get(kind), &generators).await?;
                tasks.push(unnamed(question, name.trim(), goal)?);
            }
            Target::Named(name) => {
                let named = goal_named(Puzzle::get(kind), name)?;
                for placement in chosen_placements(context, question, named).await? {
                    tasks.push(placement.task(context, question, named, true).await?);
                }
            }
        }
    }
    Ok(tasks)
}

pub(super) fn goal_named(puzzle: &Puzzle, name: &str) -> Result<&'static NamedGoal, FindError> {
    puzzle.definition.goal(name).ok_or_else(|| FindError::UnknownGoal {
        name: errors::english::excerpt(name, 40),
        puzzle: puzzle.kind.title(),
        offered: puzzle.definition.all_goals().map(|goal| goal.name).collect::<Vec<_>>().join(", "),
    })
}

async fn subgroup(
    context: &Context<'_>,
    puzzle: &'static Puzzle,
    generators: &[Turn],
) -> Result<Goal, FindError> {
    let generators: Vec<_> = generators.iter().map(|&turn| vec![turn]).collect();
    Goal::subgroup(puzzle, &generators, context.tables, &context.meter).await
}

pub(super) async fn goal_of(
    context: &Context<'_>,
    puzzle: &'static Puzzle,
    named: &NamedGoal,
    conjugation: Rotation,
) -> Result<Goal, FindError> {
    let Some(generators) = named.subgroup else {
        return Ok(Goal::Mask(Mask::of_parts(puzzle.kind, named.parts).rotated(conjugation)));
    };
    let generators = notation::turns(puzzle.kind, generators);
    subgroup(context, puzzle, &sequence::rotate(puzzle, &generators, conjugation)).await
}

/// A core says which colour belongs where. Without one, a goal's colours are meant literally.
fn renaming_for_masks(position: &Position) -> Rotation {
    match position.puzzle().definition.anchor {
        Anchor::Core(_) => position.renaming(),
        Anchor::Corner(_) => Rotation::IDENTITY,
    }
}

fn move_set(question: &Question, usual: Vec<Turn>) -> Result<MoveSet, Report> {
    let given = moves::read(question.position.kind(), &question.moves, "moves")?;
    let generators = if given.is_empty() { usual } else { given };
    Ok(MoveSet::new(question.position.puzzle(), &generators, question.counting)?)
}

fn free_turns(question: &Question, usual: &str) -> Result<Vec<(Position, Vec<Turn>)>, Report> {
    let text = question.adjust.as_deref().unwrap_or(usual);
    let free = moves::read(question.position.kind(), text, "free turns")?;
    Ok(adjustments(question.position.puzzle(), &free)?)
}

fn wanted_stickers(question: &Question, goal: &Goal, renaming: Rotation) -> Vec<bool> {
    match goal {
        Goal::Mask(mask) if question.each => mask.rotated(renaming).wanted_stickers(),
        _ => Vec::new(),
    }
}

fn unnamed(question: &Question, title: &str, goal: Goal) -> Result<Task, Report> {
    let position = &question.position;
    let renaming = match goal {
        Goal::Mask(_) => renaming_for_masks(position),
        Goal::Subgroup(_) => position.renaming(),
    };
    let wanted = wanted_stickers(question, &goal, renaming);
    Ok(Task {
        variant: Variant { title: title.to_owned(), colours: Vec::new(), wanted },
        hold: Vec::new(),
        renaming,
        start: position.renamed(renaming),
        goal,
        moves: move_set(question, position.puzzle().generators())?,
        adjustments: free_turns(question, "")?,
        endings: vec![Rotation::IDENTITY],
        writes_ending: true,
        is_reachable: false,
        next: None,
    })
}

/// The rotations that keep the bottom at the bottom.
fn about_vertical(puzzle: &Puzzle) -> Vec<Rotation> {
    let (group, bottom) = (&puzzle.rotations, puzzle.face_named("D").unwrap_or_default());
    group.all().filter(|&rotation| group.face(rotation, bottom) == bottom).collect()
}

/// One placement for each variant, in its simplest hold.
fn placements(position: &Position, named: &NamedGoal) -> Vec<Placement> {
    let puzzle = position.puzzle();
    let (holds, conjugations) = match named.holding {
        Holding::AsItIs => (vec![Default::default()], puzzle.rotations.all().collect()),
        Holding::BottomDown => (sequence::all_holds(puzzle), about_vertical(puzzle)),
        Holding::Exact => (sequence::all_holds(puzzle), vec![Rotation::IDENTITY]),
    };
    let mut all: Vec<Placement> = Vec::new();
    for (_, hold) in holds {
        let held = Placement::new(position, named, hold);
        for &conjugation in &conjugations {
            let colours = colours(puzzle, named, puzzle.rotations.then(conjugation, held.renaming));
            if all.iter().all(|known| known.colours != colours) {
                all.push(Placement { conjugation, colours, ..held.clone() });
            }
        }
    }
    all
}

/// Where a rotation takes the faces by which a goal is named.
fn colours(puzzle: &Puzzle, named: &NamedGoal, rotation: Rotation) -> Vec<Vec<u8>> {
    let of_word = |word| {
        let faces = puzzle.faces_named(word).into_iter();
        let mut faces: Vec<_> = faces.map(|it| puzzle.rotations.face(rotation, it) as u8).collect();
        faces.sort_unstable();
        faces
    };
    named.named_by.split_whitespace().map(of_word).collect()
}

async fn chosen_placements(
    context: &Context<'_>,
    question: &Question,
    named: &'static NamedGoal,
) -> Result<Vec<Placement>, FindError> {
    let (position, puzzle) = (&question.position, question.position.puzzle());
    let as_held = Placement::new(position, named, Vec::new());
    if question.colours.is_none() && named.after.is_none() {
        return Ok(vec![as_held]);
    }
    let is_chosen = |placement: &Placement| match (&question.colours, placement.colours.first()) {
        (_, None) => true,
        (Some(chosen), Some(own)) => own.iter().any(|colour| chosen.contains(colour)),
        (None, _) if named.keeps.is_empty() => placement.colours == as_held.colours,
        (None, own) => own == as_held.colours.first(),
    };
    let mut all = placements(position, named);
    if let Some(before) = named.after.and_then(|name| puzzle.definition.goal(name)) {
        let mut ready = Vec::new();
        for placement in &all {
            let is_ready = placement.meets(context, before).await?;
            ready.extend(is_ready.then(|| placement.clone()));
        }
        match ready.is_empty() {
            // Moves of the user's own may well lead there from anywhere.
            true if !question.moves.trim().is_empty() => {}
            true => return Err(FindError::TooEarly { goal: named.title, before: before.title }),
            // A later step goes on from what is there, whichever colour that is on.
            false if !ready.iter().any(is_chosen) => return Ok(unfilled(ready, named)),
            false => all = ready,
        }
    }
    all.retain(is_chosen);
    if all.is_empty() { Err(FindError::NoColour) } else { Ok(unfilled(all, named)) }
}

/// Leaves out the slots that are filled already, unless all are.
fn unfilled(mut placements: Vec<Placement>, named: &NamedGoal) -> Vec<Placement> {
    let is_open = |it: &Placement| !it.slot_mask(named, it.conjugation).is_met_by(&it.start);
    if placements.iter().any(is_open) {
        placements.retain(is_open);
    }
    placements
}

impl Placement {
    pub(super) fn new(position: &Position, named: &NamedGoal, hold: Vec<Turn>) -> Self {
        let (puzzle, held) = (position.puzzle(), position.after(&hold));
        let renaming = match named.held_by {
            Some(slot) => held.renaming_by(puzzle.slots_named(slot)[0]),
            None => renaming_for_masks(&held),
        };
        let (start, colours) = (held.renamed(renaming), colours(puzzle, named, renaming));
        Self { hold, conjugation: Rotation::IDENTITY, renaming, start, colours }
    }

    async fn meets(&self, context: &Context<'_>, named: &NamedGoal) -> Result<bool, FindError> {
        let puzzle = self.start.puzzle();
        let goal = goal_of(context, puzzle, named, self.conjugation).await?;
        let free = adjustments(puzzle, &notation::turns(puzzle.kind, named.adjust))?;
        Ok(free.iter().any(|(effect, _)| goal.is_met_by(&self.start.then(effect))))
    }

    fn slot_mask(&self, named: &NamedGoal, rotation: Rotation) -> Mask {
        let mut mask = Mask::blank(self.start.kind());
        mask.solve_slots(&self.start.puzzle().slots_named(named.keeps));
        mask.rotated(rotation)
    }

    pub(super) async fn task(
        self,
        context: &Context<'_>,
        question: &Question,
        named: &'static NamedGoal,
        keeps_slots: bool,
    ) -> Result<Task, Report> {
        let (puzzle, is_usual) = (self.start.puzzle(), question.moves.trim().is_empty());
        let mut goal = goal_of(context, puzzle, named, self.conjugation).await?;
        let mut next = named.next;
        if let Goal::Mask(mask) = &mut goal
            && keeps_slots
            && !named.keeps.is_empty()
        {
            let slots = about_vertical(puzzle).into_iter().map(|it| self.slot_mask(named, it));
            let (filled, open): (Vec<_>, Vec<_>) = slots.partition(|it| it.is_met_by(&self.start));
            *mask = filled.iter().fold(mask.clone(), Mask::with);
            next = if open.len() > 1 { Some(named.name) } else { next };
        }
        let usual = match (named.moves, puzzle.definition.census_moves) {
            (Some(moves), _) if named.holding == Holding::AsItIs => {
                sequence::rotate(puzzle, &notation::turns(puzzle.kind, moves), self.conjugation)
            }
            (Some(moves), _) => notation::turns(puzzle.kind, moves),
            // On a cube with no centres, the other turns only do the same in another hold.
            (None, Some(moves)) if puzzle.definition.cube_size == Some(2) => {
                notation::turns(puzzle.kind, moves)
            }
            (None, _) => puzzle.generators(),
        };
        let endings = match named.holding {
            _ if named.is_anywhere => puzzle.rotations.all().collect(),
            Holding::BottomDown if !is_usual => about_vertical(puzzle),
            _ => vec![Rotation::IDENTITY],
        };
        let (moves, wanted) =
            (move_set(question, usual)?, wanted_stickers(question, &goal, self.renaming));
        Ok(Task {
            variant: Variant { title: named.title.to_owned(), colours: self.colours, wanted },
            hold: self.hold,
            renaming: self.renaming,
            start: self.start,
            goal,
            moves,
            adjustments: free_turns(question, named.adjust)?,
            is_reachable: is_usual && named.moves.is_none() && endings.len() == 1,
            endings,
            writes_ending: named.holding == Holding::Exact,
            next,
        })
    }
}
