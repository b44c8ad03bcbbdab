//! The user's own moves, read so that each is tied to its place in the text.

use std::ops::Range;

use errors::Report;
use solvers::find::Counting;
use twisty::notation::{self, Dialect, WrittenTurn};
use twisty::{Puzzle, PuzzleKind, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    kind: PuzzleKind,
    /// In the order of the text. After a mistake, those of the text before it.
    pub turns: Vec<WrittenTurn>,
    /// Each line's bytes, without its end.
    pub lines: Vec<Range<usize>>,
    pub error: Option<Report>,
    pub note: Option<String>,
}

impl Script {
    pub fn read(kind: PuzzleKind, text: &str, brackets_are_niss: bool) -> Self {
        let read = |text: &str| -> Result<_, Report> {
            let sequence = notation::parse_with_niss(kind, text, Dialect::Sign, brackets_are_niss)?;
            Ok((sequence.written_turns()?, sequence.note()))
        };
        let whole = read(text);
        let error = whole.as_ref().err().cloned();
        let (turns, note) = whole
            .or_else(|error| read(&text[..error.place.map_or(0, |place| place.span.start)]))
            .unwrap_or_default();
        let spans = text.split('\n').scan(0, |start, line| {
            let span = *start..*start + line.len();
            *start = span.end + 1;
            Some(span)
        });
        Self { kind, turns, lines: spans.collect(), error, note }
    }

    /// How many turns are made when the caret is at this byte.
    pub fn step_at(&self, caret: usize) -> usize {
        self.turns.iter().take_while(|it| it.span.start < caret).count()
    }

    /// The length of each line's moves.
    pub fn line_lengths(&self, counting: Counting) -> Vec<usize> {
        let mut lengths = vec![0; self.lines.len()];
        for WrittenTurn { turn, span, .. } in &self.turns {
            let line = self.lines.partition_point(|line| line.end < span.start);
            lengths[line] += counting.length(Puzzle::get(self.kind), &[*turn]);
        }
        lengths
    }

    /// For each turn, whether it is made on the inverse.
    pub fn on_inverse(&self) -> Vec<bool> {
        self.turns.iter().map(|it| it.is_on_inverse).collect()
    }

    pub fn plain_turns(&self) -> Vec<Turn> {
        self.turns.iter().map(|it| it.turn).collect()
    }
}
