//! A setup, the user's own moves, and the step that they are looking for.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Route, Screen};
use codec::saves::{Work, excerpt};
use errors::Report;
use solvers::find::Found;
use twisty::PuzzleKind;

use crate::links::Linked;
use crate::options::{GoalChoice, SearchOptions};

/// With more colours than this, a search of all would keep a newcomer waiting.
const FEW_COLOURS: usize = 6;

/// How much of an answer is shown beside its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    All,
    OneAtATime,
    Nothing,
}

impl Reveal {
    pub const ALL: [Self; 3] = [Self::All, Self::OneAtATime, Self::Nothing];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub puzzle: PuzzleKind,
    /// As typed, and so are the moves.
    pub setup: String,
    pub moves: String,
    pub brackets_are_niss: bool,
    /// How many of the moves the picture shows.
    pub step: usize,
    pub is_finding: bool,
    pub search: SearchOptions,
    /// For each face, whether a goal may be on its colour.
    pub colours: Vec<bool>,
    pub reveal: Reveal,
}

impl Analysis {
    pub fn new(puzzle: PuzzleKind, setup: String, moves: String) -> Self {
        let definition = puzzle.definition();
        let faces = definition.solid.faces.len();
        Self {
            puzzle,
            setup,
            moves,
            brackets_are_niss: false,
            step: 0,
            is_finding: false,
            search: SearchOptions::new(
                definition.all_goals().next().map_or("", |goal| goal.name),
                0,
            ),
            colours: (0..faces).map(|face| face == 0 || faces <= FEW_COLOURS).collect(),
            reveal: Reveal::All,
        }
    }

    /// Adds an answer as a line of its own, and turns to the step that usually follows it.
    pub fn append(&mut self, found: &Found, comment: &str) {
        let moves =
            if self.brackets_are_niss { found.moves.replace('^', "") } else { found.moves.clone() };
        let line = format!("{moves} // {comment}");
        self.moves = format!("{}\n{}", self.moves.trim_end(), line.trim()).trim_start().to_owned();
        match &found.next {
            Some(next) => {
                self.search.goal = GoalChoice::Named(next.clone());
                (self.search.moves, self.search.adjust) = Default::default();
            }
            None => self.is_finding = false,
        }
    }
}

impl Work for Analysis {
    const KIND: &'static str = "analysis";

    fn title(&self) -> String {
        let text = if self.moves.trim().is_empty() { &self.setup } else { &self.moves };
        format!("An analysis on the {}: {}", self.puzzle.title(), excerpt(text))
    }

    fn address(&self) -> String {
        Screen::Analyse.route(self.puzzle.name(), &[])
    }

    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        Ok(match Linked::from_route(route)? {
            Some(Linked::Analysis(analysis)) => Some(analysis),
            _ => None,
        })
    }
}

impl Pack for Analysis {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.puzzle(self.puzzle);
        bits.text(&self.setup);
        bits.text(&self.moves);
        bits.flag(self.brackets_are_niss);
        bits.count(self.step);
        bits.flag(self.is_finding);
        self.search.pack(bits);
        self.colours.iter().for_each(|&is_chosen| bits.flag(is_chosen));
        bits.choice(self.reveal as usize, Reveal::ALL.len());
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let puzzle = bits.puzzle()?;
        Ok(Self {
            puzzle,
            setup: bits.text()?,
            moves: bits.text()?,
            brackets_are_niss: bits.flag()?,
            step: bits.index()?,
            is_finding: bits.flag()?,
            search: SearchOptions::unpack(bits)?,
            colours: puzzle
                .definition()
                .solid
                .faces
                .iter()
                .map(|_| bits.flag())
                .collect::<Result<_, _>>()?,
            reveal: Reveal::ALL[bits.choice(Reveal::ALL.len())?],
        })
    }
}
