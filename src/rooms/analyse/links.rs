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

/// The HTML that shows an analysis in another page. `site` is the app's address.
pub fn frame_html(site: &str, analysis: &Analysis) -> String {
    let Analysis { puzzle, setup, moves, .. } = analysis;
    // The frame has no switch for plain brackets, so those on the inverse are written out.
    let moves = if analysis.brackets_are_niss {
        &moves.replace("^(", "(").replace('(', "^(")
    } else {
        moves
    };
    let mask = Some(analysis.search.mask.as_str())
        .filter(|mask| analysis.search.goal == GoalChoice::Mask && !mask.is_empty());
    let values: Vec<(&str, &str)> = [("setup", &**setup), ("moves", moves)]
        .into_iter()
        .chain(mask.map(|mask| ("mask", mask)))
        .collect();
    // The user's text is form-encoded, which leaves nothing that HTML minds but the ampersands.
    let source = [site, &Screen::Embed.route(puzzle.name(), &values)]
        .concat()
        .replace('&', "&amp;")
        .replace('"', "%22");
    format!(
        r#"<iframe src="{source}" width="320" height="400" style="border:0" title="Moves on the {}" loading="lazy"></iframe>"#,
        puzzle.title()
    )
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
