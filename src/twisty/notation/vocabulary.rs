//! A puzzle's move names, ready to be looked up.

use errors::notation::NotationError;
use puzzles::PerPuzzle;
use puzzles::notation::{Meaning, MoveName, Notation};

use super::characters::{digit, is_blank, is_prime};
use crate::{Puzzle, PuzzleKind};

pub(super) struct Name {
    pub(super) text: &'static str,
    pub(super) grip: u8,
    pub(super) meaning: &'static Meaning,
    pub(super) is_strict: bool,
    /// Whether only the other system of face names has it.
    pub(super) is_foreign: bool,
}

pub(super) struct Vocabulary {
    pub(super) puzzle: &'static Puzzle,
    pub(super) notation: &'static Notation,
    pub(super) names: Vec<Name>,
}

impl Vocabulary {
    pub(super) fn of(kind: PuzzleKind) -> &'static Self {
        static VOCABULARIES: PerPuzzle<Vocabulary> = PerPuzzle::new();
        VOCABULARIES.get_or_init(kind, || Self::new(Puzzle::get(kind)))
    }

    fn new(puzzle: &'static Puzzle) -> Self {
        let notation = &puzzle.definition.notation;
        let ours = notation.names.iter().map(|MoveName { text, grip, meaning, is_strict }| Name {
            text,
            grip: puzzle.grip_named(grip),
            meaning,
            is_strict: *is_strict,
            is_foreign: false,
        });
        let foreign = notation.other_faces.iter().flat_map(|other| other.own);
        let foreign = foreign.map(|&(text, grip)| Name {
            text,
            grip: puzzle.grip_named(grip),
            meaning: &Meaning::Layer,
            is_strict: false,
            is_foreign: true,
        });
        Self { puzzle, notation, names: ours.chain(foreign).collect() }
    }

    /// The longest name with which the text starts.
    pub(super) fn name_at(&self, text: &str, starts_word: bool) -> Option<&Name> {
        let initial = text.bytes().next()?;
        let fits = |name: &&Name| {
            let Some(after) = text.strip_prefix(name.text) else { return false };
            let after = after.trim_start_matches(|next| is_prime(next) || digit(next).is_some());
            let ends_word =
                after.chars().next().is_none_or(|next| is_blank(next) || !next.is_alphabetic());
            !self.notation.two_move_names.contains(&name.text) || (starts_word && ends_word)
        };
        let candidates = self.names.iter().filter(|name| name.text.as_bytes()[0] == initial);
        candidates.filter(fits).max_by_key(|name| name.text.len())
    }

    /// Cubes have Singmaster's pairs, and enough lower-case moves to spell words by accident.
    pub(super) fn is_cube(&self) -> bool {
        self.puzzle.definition.cube_size.is_some()
    }

    /// Whether a wide move may turn that many layers.
    pub(super) fn takes_wide_count(&self, layers: i64) -> bool {
        self.puzzle.definition.cube_size.is_some_and(|size| (2..i64::from(size)).contains(&layers))
    }

    pub(super) fn unknown(&self, found: char) -> NotationError {
        NotationError::UnknownMove {
            found,
            puzzle: self.puzzle.kind.title(),
            moves: self.notation.summary,
        }
    }
}
