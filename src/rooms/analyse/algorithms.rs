//! A case, or a whole set of them, and the algorithms found so far.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Route, Screen};
use codec::saves::{Csv, Work, excerpt};
use errors::Report;
use solvers::find::{Found, NamedCase, cases};
use twisty::PuzzleKind;

use crate::links::Linked;
use crate::options::SearchOptions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlgorithmSearch {
    pub puzzle: PuzzleKind,
    /// An index into the definition's sets of cases. With none, the case is the user's own.
    pub set: Option<usize>,
    /// With none, the whole set.
    pub case: Option<usize>,
    /// The moves or stickers that give the user's own case.
    pub own: String,
    /// Its goal is that of the user's own case.
    pub search: SearchOptions,
    pub by_ease: bool,
    /// Whether an answer has been asked for and is not yet whole.
    pub is_unfinished: bool,
    /// For each case in turn, its answers or why it has none.
    pub answers: Vec<(usize, Result<Found, String>)>,
}

impl AlgorithmSearch {
    pub fn new(puzzle: PuzzleKind) -> Self {
        Self {
            puzzle,
            set: (!puzzle.definition().case_sets.is_empty()).then_some(0),
            case: Some(0),
            own: String::new(),
            search: SearchOptions::new("solved", 2),
            by_ease: false,
            is_unfinished: false,
            answers: Vec::new(),
        }
    }

    pub fn cases(&self) -> Vec<NamedCase> {
        let set = self.set.and_then(|set| self.puzzle.definition().case_sets.get(set));
        set.map(|set| cases(self.puzzle, set)).unwrap_or_default()
    }

    /// Case by case, the best first.
    pub fn sorted(&self) -> Vec<&(usize, Result<Found, String>)> {
        let rank =
            |it: &Found| if self.by_ease { (it.ease, it.length) } else { (it.length, it.ease) };
        let mut answers: Vec<_> = self.answers.iter().collect();
        answers.sort_by_key(|(case, outcome)| (*case, outcome.as_ref().ok().map(rank)));
        answers
    }

    pub fn csv(&self) -> String {
        let (mut csv, cases) = (Csv::default(), self.cases());
        csv.row(&["case", "algorithm", "length", "metric", "ease"]);
        for (case, outcome) in self.sorted() {
            let name = cases.get(*case).map_or(&self.own, |case| &case.name);
            match outcome {
                Ok(Found { moves, length, ease, .. }) => {
                    let metric = self.search.counting.name();
                    csv.row(&[name, moves, &length.to_string(), metric, &ease.to_string()]);
                }
                Err(error) => csv.row(&[name, &format!("error: {error}"), "", "", ""]),
            }
        }
        if self.is_unfinished {
            csv.row(&["", "error: The search was stopped before its end.", "", "", ""]);
        }
        csv.finish()
    }
}

impl Work for AlgorithmSearch {
    const KIND: &'static str = "algorithms";

    fn title(&self) -> String {
        let set = self.set.and_then(|set| self.puzzle.definition().case_sets.get(set));
        let cases = self.cases();
        let what = match (set, self.case.and_then(|case| cases.get(case))) {
            (Some(set), Some(case)) => format!("{} {}", set.title, case.name),
            (Some(set), None) => format!("every {}", set.title),
            (None, _) => excerpt(&self.own),
        };
        format!("Algorithms on the {}: {what}", self.puzzle.title())
    }

    fn address(&self) -> String {
        Screen::Analyse.route(&format!("{}/algorithms", self.puzzle), &[])
    }

    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        Ok(match Linked::from_route(route)? {
            Some(Linked::Algorithms(search)) => Some(search),
            _ => None,
        })
    }
}

impl Pack for AlgorithmSearch {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.puzzle(self.puzzle);
        bits.optional(self.set, BitWriter::count);
        bits.optional(self.case, BitWriter::count);
        bits.text(&self.own);
        self.search.pack(bits);
        bits.flag(self.by_ease);
        bits.flag(self.is_unfinished);
        bits.list(&self.answers, |bits, (case, outcome)| {
            bits.count(*case);
            bits.text(outcome.as_ref().map_or_else(|error| error, |found| &found.moves));
            bits.optional(outcome.as_ref().ok(), |bits, found| {
                bits.number(found.length.into());
                bits.number(found.ease.into());
            });
        });
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let answer = |bits: &mut BitReader<'_>| {
            let (case, text) = (bits.index()?, bits.text()?);
            Ok(match bits.optional(|bits| Ok((bits.number()? as u32, bits.number()? as u32)))? {
                Some((length, ease)) => {
                    (case, Ok(Found { moves: text, length, ease, ..Found::default() }))
                }
                None => (case, Err(text)),
            })
        };
        Ok(Self {
            puzzle: bits.puzzle()?,
            set: bits.optional(BitReader::index)?,
            case: bits.optional(BitReader::index)?,
            own: bits.text()?,
            search: SearchOptions::unpack(bits)?,
            by_ease: bits.flag()?,
            is_unfinished: bits.flag()?,
            answers: bits.list(answer)?,
        })
    }
}
