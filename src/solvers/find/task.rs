//! One variant of a goal: its search, and the writing and replay of its answers.

use errors::Report;
use errors::find::FindError;
use errors::solver::SolverError;
use search::finder::{Answer, Goal, Query, Search};
use twisty::notation::{self, Dialect};
use twisty::{Position, Rotation, Turn, sequence};

use super::ease::ease;
use super::moves::MoveSet;
use super::{Found, Variant};
use crate::Context;

pub(super) struct Task {
    pub(super) variant: Variant,
    /// The rotations with which every answer starts.
    pub(super) hold: Vec<Turn>,
    /// Renames the question's pieces, so that the goal is about them.
    pub(super) renaming: Rotation,
    /// The question's position, so held and renamed.
    pub(super) start: Position,
    pub(super) goal: Goal,
    pub(super) moves: MoveSet,
    pub(super) adjustments: Vec<(Position, Vec<Turn>)>,
    /// The goal is met if it is after one of these.
    pub(super) endings: Vec<Rotation>,
    /// Whether an answer ends with that rotation, since the next step relies on the hold.
    pub(super) writes_ending: bool,
    pub(super) is_reachable: bool,
    pub(super) next: Option<&'static str>,
}

impl Task {
    pub(super) async fn search(
        &self,
        context: &Context<'_>,
        position: &Position,
        niss: bool,
    ) -> Result<Search, FindError> {
        let group = &position.puzzle().rotations;
        let mut rotations = Vec::new();
        for (hold, _) in &self.moves.holds {
            for ending in self.endings.iter().map(|&ending| group.then(*hold, ending)) {
                rotations.extend((!rotations.contains(&ending)).then_some(ending));
            }
        }
        let openings: Vec<_> = self.adjustments.iter().map(|(effect, _)| effect.clone()).collect();
        let after = |&rotation| openings.iter().map(move |effect| effect.renamed(rotation));
        let query = Query {
            position,
            goal: &self.goal,
            moves: &self.moves.moves,
            openings: &openings,
            endings: &rotations.iter().flat_map(after).collect::<Vec<_>>(),
            niss,
            is_reachable: self.is_reachable,
        };
        Search::new(&query, context.tables, &context.meter).await
    }

    /// Writes an answer out, reads that text back, and replays it on the question's position.
    pub(super) fn write(&self, position: &Position, answer: &Answer) -> Result<Found, Report> {
        let puzzle = position.puzzle();
        let on_inverse: Vec<_> = answer.on_inverse.iter().map(|&at| self.moves.turns[at]).collect();
        let mut turns = self.adjustments[answer.opening].1.clone();
        turns.extend(self.moves.written(&answer.moves));
        let end = self.start.after_on_inverse(&on_inverse).after(&turns);
        turns.extend(self.closing(&end).ok_or(SolverError::FailedReplay)?);

        let ease = ease(puzzle, &turns) + ease(puzzle, &on_inverse);
        let mut moves = notation::spell(puzzle, &[&self.hold[..], &turns].concat());
        if !on_inverse.is_empty() {
            let unrenamed = sequence::rotate(puzzle, &on_inverse, self.renaming);
            moves = format!("{moves} ^({})", notation::spell(puzzle, &unrenamed)).trim().to_owned();
        }
        let written = notation::parse(puzzle.kind, &moves, Dialect::Sign)?.written_turns()?;
        if !self.is_met_by(&position.after_written(&written).renamed(self.renaming)) {
            return Err(SolverError::FailedReplay.into());
        }
        let counted = answer.moves.iter().chain(&answer.on_inverse);
        let length = counted.map(|&at| u32::from(self.moves.moves[at].cost)).sum();
        Ok(Found { variant: 0, moves, length, ease, next: self.next.map(str::to_owned) })
    }

    /// The simplest rotation and free turns after which the goal is met.
    fn closing(&self, end: &Position) -> Option<Vec<Turn>> {
        let after = |rotating: &[Turn]| {
            let closings = self.adjustments.iter().map(|(_, free)| [rotating, free].concat());
            closings.into_iter().find(|turns| self.is_met_by(&end.after(turns)))
        };
        after(&[])
            .or_else(|| sequence::all_holds(end.puzzle()).iter().find_map(|hold| after(&hold.1)))
    }

    fn is_met_by(&self, end: &Position) -> bool {
        let unwritten = if self.writes_ending { &[Rotation::IDENTITY] } else { &self.endings[..] };
        unwritten.iter().any(|&ending| self.goal.is_met_by(&end.held(ending)))
    }
}
