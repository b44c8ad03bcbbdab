//! What the user has chosen, what the worker has answered, and what is still to be asked.

use std::ops::RangeInclusive;
use std::rc::Rc;

use errors::Report;
use errors::english::counted;
use numbers::messages::{Bound, CubeBound, Group, Reply, Request, Space, Summary};
use numbers::{Cited, Section, Selection, staged_puzzles};
use puzzles::BigCubeSize;
use solvers::Solution;
use twisty::{Position, PuzzleKind, Turn};

use crate::ui;
use crate::wording::numbers as say;

pub(super) const SIZES: RangeInclusive<u8> = 2..=BigCubeSize::LARGEST;
/// The largest cube of competitions.
const FIRST_SIZE: u8 = 7;

pub(super) fn cube(size: u8) -> PuzzleKind {
    PuzzleKind::cube(size).expect("one of the sizes")
}

pub(super) struct End {
    pub(super) complete: bool,
    pub(super) limit: Option<Report>,
    pub(super) milliseconds: u32,
}

/// The replies to the section's main request.
#[derive(Default)]
pub(super) struct Results {
    pub(super) summaries: Vec<Summary>,
    pub(super) group: Option<Group>,
    pub(super) counts: Vec<u64>,
    /// How many of the counts may be shown so far.
    pub(super) revealed: usize,
    pub(super) end: Option<End>,
    pub(super) bound: Option<Bound>,
    pub(super) cubes: Vec<CubeBound>,
    /// The size of each kind of symmetry class, and the number of such classes.
    pub(super) classes: Vec<(u32, u32)>,
}

pub(super) struct Transient {
    /// Each section keeps its own choices.
    pub(super) selections: [Selection; 6],
    pub(super) section: Section,
    /// Whether the user has agreed to count a group that will not fit.
    pub(super) partial: bool,
    pub(super) results: Results,
    /// The reply to the section's second request.
    pub(super) examples: Option<(Rc<[Vec<Turn>]>, bool)>,
    pub(super) staged: Option<(Position, Solution)>,
    /// The sizes of cube that are still to be solved, the one in hand first.
    pub(super) to_measure: Vec<u8>,
    pub(super) measuring_seed: u32,
    /// Each size that has been solved, and in how many moves.
    pub(super) lengths: Vec<(u8, u32)>,
    pub(super) main_asked: Option<Request>,
    pub(super) second_asked: Option<Request>,
}

impl Transient {
    pub(super) fn new() -> Self {
        let mut selections =
            Section::ALL.map(|section| Selection { section, ..Selection::of(PuzzleKind::Cube3) });
        selections[Section::Census as usize] = Selection::default();
        selections[Section::Upper as usize].puzzle = staged_puzzles()[0].0;
        selections[Section::Sizes as usize].puzzle = cube(FIRST_SIZE);
        Self {
            selections,
            section: Section::Census,
            partial: false,
            results: Results::default(),
            examples: None,
            staged: None,
            to_measure: Vec::new(),
            measuring_seed: 0,
            lengths: Vec::new(),
            main_asked: None,
            second_asked: None,
        }
    }

    pub(super) fn selection(&self) -> &Selection {
        &self.selections[self.section as usize]
    }

    pub(super) fn select(&mut self, selection: Selection) {
        self.section = selection.section;
        self.partial = selection.partial || selection.distance.is_some();
        self.selections[self.section as usize] = selection;
    }

    pub(super) fn forget_examples(&mut self) {
        (self.second_asked, self.examples, self.staged, self.to_measure) = Default::default();
    }

    /// The counts that may be shown so far.
    pub(super) fn counts(&self) -> &[u64] {
        let Results { counts, revealed, .. } = &self.results;
        &counts[..counts.len().min(*revealed)]
    }

    /// How the census ended, once all of it is shown.
    pub(super) fn end(&self) -> Option<&End> {
        self.results.end.as_ref().filter(|_| self.results.revealed >= self.results.counts.len())
    }

    /// The distance whose positions are shown: the chosen one, or else the furthest of all.
    pub(super) fn distance(&self) -> Option<u32> {
        let furthest =
            || self.end().filter(|end| end.complete).map(|_| self.counts().len() as u32 - 1);
        self.selection().distance.or_else(furthest)
    }

    pub(super) fn has_tips(&self) -> bool {
        self.selection().tips && numbers::has_tips(self.selection().puzzle)
    }

    /// The puzzle that the upper bounds are shown for.
    pub(super) fn staged_puzzle(&self) -> (PuzzleKind, &'static Cited) {
        let staged = staged_puzzles();
        *staged.iter().find(|(puzzle, _)| *puzzle == self.selection().puzzle).unwrap_or(&staged[0])
    }

    /// The size of the cube that is singled out from its family.
    pub(super) fn size(&self) -> u8 {
        self.selection().puzzle.cube_size().unwrap_or(FIRST_SIZE)
    }

    fn space(&self) -> Space {
        let Selection { puzzle, metric, ref moves, .. } = *self.selection();
        let moves = (self.section == Section::Subgroup).then(|| moves.clone());
        Space { puzzle, tips: moves.is_none() && self.has_tips(), moves, metric }
    }

    pub(super) fn main_request(&self) -> Option<Request> {
        Some(match self.section {
            Section::Overview => Request::Overview,
            Section::Census | Section::Subgroup => {
                Request::Census { space: self.space(), depth: None, only_whole: !self.partial }
            }
            Section::Lower => {
                Request::Bound { puzzle: self.selection().puzzle, tips: self.has_tips() }
            }
            Section::Upper if self.staged_puzzle().1.steps.is_empty() => return None,
            Section::Upper => Request::FirstStep,
            Section::Sizes => Request::CubeBounds(SIZES.collect()),
        })
    }

    pub(super) fn second_request(&self, counting: bool) -> Option<Request> {
        let seed = self.selection().seed;
        if self.section == Section::Upper {
            return (seed > 0).then(|| Request::Staged { puzzle: self.staged_puzzle().0, seed });
        }
        if self.section == Section::Sizes {
            let seed = self.measuring_seed.wrapping_add(self.lengths.len() as u32);
            return self
                .to_measure
                .first()
                .map(|&size| Request::Measure { puzzle: cube(size), seed });
        }
        let (distance, page) = (self.distance()?, self.selection().page.wrapping_add(seed));
        let reached = self.results.end.is_some() || (distance as usize) < self.results.counts.len();
        (reached && !counting).then(|| Request::Examples { space: self.space(), distance, page })
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        let results = &mut self.results;
        match reply {
            Reply::Summary(summary) => results.summaries.push(summary),
            Reply::Group(group) => results.group = Some(group),
            Reply::Depth(count) => results.counts.push(count),
            Reply::End { complete, limit, milliseconds } => {
                let last = results.counts.len() - 1;
                let outcome =
                    if complete { say::GODS_NUMBER_IS } else { say::COUNTED_UP_TO_DISTANCE };
                ui::announce(&format!("{outcome} {last}."));
                results.end = Some(End { complete, limit, milliseconds });
            }
            Reply::Examples { scrambles, listed } => {
                self.examples = Some((scrambles.into(), listed))
            }
            Reply::Bound(bound) => {
                let moves = bound.counts.last().map_or(0, |count| count.bound());
                ui::announce(&say::some_position_needs(&moves));
                results.bound = Some(bound);
            }
            Reply::CubeBound(bound) => results.cubes.push(bound),
            Reply::Length(length) if !self.to_measure.is_empty() => {
                ui::announce(&say::solved_in(&counted(length as usize, "move")));
                self.lengths.push((self.to_measure.remove(0), length));
            }
            Reply::Length(_) => {}
            Reply::Classes { count, size } => results.classes.push((size, count)),
            Reply::Staged { start, solution } => {
                ui::announce(&say::solved_in(&counted(solution.turns.len(), "move")));
                self.staged = Some((start, solution));
            }
        }
    }
}
