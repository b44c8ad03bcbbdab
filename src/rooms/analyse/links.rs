//! What a link to the room can hold.

use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Route, Screen};
use errors::Report;
use twisty::PuzzleKind;

use crate::{AlgorithmSearch, Analysis, GoalChoice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linked {
    Analysis(Analysis),
    /// Never with its answers, which only a search here may vouch for.
    Algorithms(AlgorithmSearch),
}

/// The plain link that plays some moves after a setup.
pub fn play_route(kind: PuzzleKind, setup: &str, moves: &str) -> String {
    Screen::Analyse.route(kind.name(), &[("setup", setup), ("moves", moves)])
}

impl Linked {
    pub fn from_route(route: &Route) -> Result<Option<Self>, Report> {
        if let Some(packed) = &route.packed {
            return Ok(Some(packed.open()?));
        }
        let (puzzle, [setup, moves, goal]) =
            (route.puzzle()?, ["setup", "moves", "goal"].map(|name| route.value(name)));
        if setup.is_none() && moves.is_none() {
            return Ok(None);
        }
        let mut analysis =
            Analysis::new(puzzle, setup.unwrap_or_default(), moves.unwrap_or_default());
        if let Some(goal) = goal {
            let name = puzzle.definition().goal(&goal).map_or(goal, |known| known.name.to_owned());
            (analysis.search.goal, analysis.is_finding) = (GoalChoice::Named(name), true);
        }
        Ok(Some(Self::Analysis(analysis)))
    }

    pub fn link(&self) -> String {
        link::pack(Screen::Analyse, self)
    }
}

impl Pack for Linked {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.flag(matches!(self, Self::Algorithms(_)));
        match self {
            Self::Analysis(analysis) => analysis.pack_versioned(bits),
            Self::Algorithms(search) => without_answers(search.clone()).pack_versioned(bits),
        }
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(match bits.flag()? {
            false => Self::Analysis(Analysis::unpack_versioned(bits)?),
            true => Self::Algorithms(without_answers(AlgorithmSearch::unpack_versioned(bits)?)),
        })
    }
}

fn without_answers(search: AlgorithmSearch) -> AlgorithmSearch {
    let is_unfinished = search.is_unfinished || !search.answers.is_empty();
    AlgorithmSearch { answers: Vec::new(), is_unfinished, ..search }
}
