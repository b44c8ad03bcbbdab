//! A search's goal and moves, as the user gave them.

use codec::link::{BitReader, BitWriter, LinkError};
use errors::Report;
use errors::find::FindError;
use solvers::find::{Counting, Question, Target};
use twisty::{Mask, Position, PuzzleKind};

pub const ANSWER_COUNTS: [u32; 5] = [1, 3, 10, 50, 200];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GoalChoice {
    Named(String),
    Mask,
    Subgroup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    pub goal: GoalChoice,
    /// As typed or painted. It is kept while another goal is chosen, and so is the subgroup.
    pub mask: String,
    pub subgroup: String,
    /// Empty for the goal's usual ones, and so are the free turns.
    pub moves: String,
    pub adjust: String,
    pub counting: Counting,
    pub niss: bool,
    /// An index into [`ANSWER_COUNTS`].
    pub count: usize,
}

impl SearchOptions {
    pub(crate) fn new(goal: &str, count: usize) -> Self {
        let (mask, moves, adjust, counting, niss) = Default::default();
        let (goal, subgroup) = (GoalChoice::Named(goal.to_owned()), "R U".to_owned());
        Self { goal, mask, subgroup, moves, adjust, counting, niss, count }
    }

    pub fn mask(&self, kind: PuzzleKind) -> Result<Mask, Report> {
        match self.mask.trim() {
            "" => Ok(Mask::blank(kind)),
            _ => Mask::read(kind, &self.mask)
                .map_err(|error| FindError::InField("mask", Box::new(error.into())).into()),
        }
    }

    pub fn question(&self, position: Position) -> Result<Question, Report> {
        let target = match &self.goal {
            GoalChoice::Named(name) => Target::Named(name.clone()),
            GoalChoice::Mask => Target::Mask(self.mask(position.kind())?),
            GoalChoice::Subgroup => {
                Target::Named(format!("<{}>", self.subgroup.trim().trim_matches(['<', '>'])))
            }
        };
        Ok(self.applied_to(Question { goals: vec![target], ..Question::new(position, "") }))
    }

    /// The question with all of these options but the goal.
    pub fn applied_to(&self, question: Question) -> Question {
        let adjust = Some(self.adjust.clone()).filter(|text| !text.trim().is_empty());
        Question {
            moves: self.moves.clone(),
            adjust: adjust.or(question.adjust),
            counting: self.counting,
            niss: self.niss,
            count: ANSWER_COUNTS[self.count],
            ..question
        }
    }

    pub(crate) fn pack(&self, bits: &mut BitWriter) {
        match &self.goal {
            GoalChoice::Named(name) => {
                bits.choice(0, 3);
                bits.text(name);
            }
            GoalChoice::Mask => bits.choice(1, 3),
            GoalChoice::Subgroup => bits.choice(2, 3),
        }
        [&self.mask, &self.subgroup, &self.moves, &self.adjust]
            .into_iter()
            .for_each(|text| bits.text(text));
        bits.choice(self.counting as usize, Counting::ALL.len());
        bits.flag(self.niss);
        bits.choice(self.count, ANSWER_COUNTS.len());
    }

    pub(crate) fn unpack(bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            goal: match bits.choice(3)? {
                0 => GoalChoice::Named(bits.text()?),
                1 => GoalChoice::Mask,
                _ => GoalChoice::Subgroup,
            },
            mask: bits.text()?,
            subgroup: bits.text()?,
            moves: bits.text()?,
            adjust: bits.text()?,
            counting: Counting::ALL[bits.choice(Counting::ALL.len())?],
            niss: bits.flag()?,
            count: bits.choice(ANSWER_COUNTS.len())?,
        })
    }
}
