//! A lesson, and what its steps are about.

use errors::english::{excerpt, listed};
use errors::find::FindError;
use puzzles::methods::{Method, Stage};
use serde::{Deserialize, Serialize};
use twisty::{Mask, Puzzle, PuzzleKind, Rotation, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub puzzle: PuzzleKind,
    /// An index into the definition's methods.
    pub method: usize,
    /// Takes each face and slot that the method names to the home of what plays its part.
    pub renaming: Rotation,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub stage: usize,
    /// With its rotations, and with no repeat cancelled.
    pub turns: Vec<Turn>,
    pub action: Action,
    /// The pieces to watch.
    pub pieces: Vec<usize>,
    /// Where they are going, in the hold at the step's start, if they are solved one by one.
    pub places: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The rotations with which a lesson starts.
    Hold,
    /// Turns that are worked out, not learnt.
    Turns,
    /// After `lead` turns and rotations, one of the stage's algorithms.
    Algorithm { index: usize, repeats: u8, lead: usize, is_last: bool },
    /// The turns that follow the last algorithm.
    LineUp,
}

/// The index of a method.
pub fn method_named(kind: PuzzleKind, name: &str) -> Result<usize, FindError> {
    let methods = kind.definition().methods;
    let found = methods.iter().position(|method| method.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| FindError::UnknownMethod {
        name: excerpt(name, 40),
        puzzle: kind.title(),
        offered: match methods {
            [] => "Lessons are for the 3x3x3, the 2x2x2 and the Pyraminx.".to_owned(),
            _ => format!("Choose {}.", listed(methods.iter().map(|method| method.name), "or")),
        },
    })
}

/// What some stages achieve, together.
pub fn mask_after(kind: PuzzleKind, stages: &[Stage]) -> Mask {
    let mut mask = Mask::of_parts(kind, stages.iter().flat_map(|stage| stage.parts));
    for names in stages.iter().flat_map(|stage| stage.one_by_one) {
        mask.solve_slots(&Puzzle::get(kind).slots_named(names));
    }
    mask
}

impl Lesson {
    pub fn method(&self) -> &'static Method {
        &self.puzzle.definition().methods[self.method]
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.steps.iter().flat_map(|step| step.turns.clone()).collect()
    }

    /// How many turns come before a step.
    pub fn turns_before(&self, step: usize) -> usize {
        self.steps.iter().take(step).map(|step| step.turns.len()).sum()
    }

    /// The step that holds the next turn, when so many have been made.
    pub fn step_at(&self, made: usize) -> Option<usize> {
        (0..self.steps.len()).find(|&step| self.turns_before(step + 1) > made)
    }

    /// What a step is working towards. It is met in some hold.
    pub fn goal_of(&self, step: usize) -> Mask {
        let (stages, Step { stage, .. }) = (self.method().stages, &self.steps[step]);
        let whole = stage + usize::from(stages[*stage].one_by_one.is_empty());
        let parts = Stage { one_by_one: &[], ..stages[*stage] };
        let mask = mask_after(self.puzzle, &[&stages[..whole], &[parts]].concat());
        let mut mask = mask.rotated(self.renaming);
        for earlier in self.steps[..=step].iter().filter(|it| !it.places.is_empty()) {
            mask.solve_slots(&earlier.pieces);
        }
        mask
    }

    /// Puts the names of the colours, which are asked for by home face, into a method's words.
    pub fn with_colours(&self, words: &str, colour: &dyn Fn(usize) -> String) -> String {
        let puzzle = Puzzle::get(self.puzzle);
        [("{top}", "U"), ("{bottom}", "D")].iter().fold(words.to_owned(), |words, (mark, face)| {
            let face = puzzle.face_named(face).unwrap_or_default();
            words.replace(mark, &colour(puzzle.rotations.face(self.renaming, face)))
        })
    }

    /// What a step does, how its case is recognised, and its algorithm.
    pub fn words(&self, step: &Step, colour: &dyn Fn(usize) -> String) -> String {
        let (puzzle, stage) = (Puzzle::get(self.puzzle), &self.method().stages[step.stage]);
        let piece = |&piece: &usize| {
            let colours: Vec<String> = puzzle.faces_of(piece).map(colour).collect();
            format!("{} {}", colours.join("-"), puzzle.pieces[piece].kind.name())
        };
        let named =
            (!step.places.is_empty()).then(|| listed(step.pieces.iter().map(piece), "and the"));
        let words = match (step.action, named) {
            (Action::Hold, _) => {
                "Turn the whole puzzle, to build on {bottom} at the bottom.".to_owned()
            }
            (Action::Turns, Some(piece)) => format!("Bring the {piece} to its place."),
            (Action::Turns, None) => stage.on_the_way.to_owned(),
            (Action::LineUp, _) => "Turn the top until it lines up with the rest.".to_owned(),
            (Action::Algorithm { index, repeats, is_last, .. }, named) => {
                let algorithm = &stage.algorithms[index];
                let piece = named.map(|piece| format!("Find the {piece}. ")).unwrap_or_default();
                let case = if is_last { algorithm.case } else { stage.on_the_way };
                let times = ["", "", " twice", " three times", " four times", " five times"];
                format!("{piece}{case} Do {}{}.", algorithm.name, times[usize::from(repeats)])
            }
        };
        self.with_colours(words.trim(), colour)
    }
}
