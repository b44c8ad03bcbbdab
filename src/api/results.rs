//! The result of each call, from its room's reply.

use codec::link::{self, Screen};
use draw::puzzle::Palette;
use errors::Report;
use magic::messages::CheckedCube;
use magic::{Cube, Family, Inventory, MagicSquare, SquareLines};
use serde::Serialize;
use solvers::teach::Lesson;
use sudoku::Ending;
use sudoku::messages::Verdict;
use sudoku::state::{Game, Made};
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn, notation};

/// Why an input was refused.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    /// A name such as `notation/unknown-move`, which stays the same when the English changes.
    pub code: String,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub place: Option<Place>,
}

/// Where in a text a fault starts, counted from 1.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl From<&Report> for Fault {
    fn from(report: &Report) -> Self {
        let place =
            report.place.as_ref().map(|place| Place { line: place.line, column: place.column });
        Self { code: report.code.clone(), message: report.to_string(), place }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    pub moves: String,
    /// In the metric that was asked for.
    pub length: usize,
    /// Whether it is proved that none is shorter.
    pub optimal: bool,
}

impl Solution {
    pub fn new(kind: PuzzleKind, turns: &[Turn], metric: Metric, optimal: bool) -> Self {
        let puzzle = Puzzle::get(kind);
        Self {
            moves: notation::spell(puzzle, turns),
            length: metric.length(puzzle, turns),
            optimal,
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sequence {
    pub moves: String,
    /// Without rotations and free turns.
    pub length: usize,
}

impl Sequence {
    pub fn new(kind: PuzzleKind, turns: &[Turn]) -> Self {
        let Solution { moves, length, .. } = Solution::new(kind, turns, Metric::Htm, false);
        Self { moves, length }
    }
}

impl From<solvers::find::Found> for Sequence {
    fn from(found: solvers::find::Found) -> Self {
        Self { moves: found.moves, length: found.length as usize }
    }
}

/// One step of a lesson.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// With any rotations.
    pub moves: String,
    pub stage: String,
    /// What it does, in English.
    pub words: String,
}

impl Step {
    pub fn all(kind: PuzzleKind, lesson: &Lesson) -> Vec<Self> {
        let palette = Palette::standard(kind.plain());
        let steps = lesson.steps.iter().map(|step| Self {
            moves: notation::spell(Puzzle::get(kind), &step.turns),
            stage: lesson.method().stages[step.stage].title.to_owned(),
            words: lesson.words(step, &|face| palette.name(face)),
        });
        steps.collect()
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stickers {
    pub stickers: String,
    /// Whether it is solved, held any way up.
    pub solved: bool,
}

impl From<&Position> for Stickers {
    fn from(position: &Position) -> Self {
        Self { stickers: solve::sticker_string(position), solved: position.is_solved() }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Validity {
    pub valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub error: Option<Fault>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scanned {
    /// The likeliest reading. If the pictures plainly show an impossible position, it is that.
    pub stickers: String,
    pub sure: bool,
    /// Why it is not sure.
    pub note: Option<String>,
    /// Other ways in which the faces fit together.
    pub others: Vec<String>,
}

impl Scanned {
    pub(crate) fn new(scan: &scan::Scan, palette: &Palette) -> Self {
        let text = |scan::Reading { painting, .. }: &scan::Reading| match painting.read() {
            Ok(reading) => solve::sticker_string(&reading.position),
            Err(_) => {
                let solved =
                    solve::sticker_string(&Position::solved(painting.kind())).replace(' ', "");
                let letters: Vec<char> =
                    solved.chars().step_by(painting.puzzle().stickers_per_face()).collect();
                painting
                    .colours()
                    .iter()
                    .flatten()
                    .map(|&colour| letters[usize::from(colour)])
                    .collect()
            }
        };
        let painting = &scan.readings[0].painting;
        let fault = painting
            .read()
            .err()
            .map(|fault| fault.report(painting, &|colour| palette.name(colour.into())).message);
        let note = fault.or(scan.doubt.map(|doubt| doubt.note().to_string()));
        Self {
            stickers: text(&scan.readings[0]),
            sure: note.is_none(),
            note,
            others: scan.readings[1..].iter().map(text).collect(),
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SudokuVerdict {
    #[cfg_attr(test, ts(type = r#""unique" | "several" | "none" | "impossible piece""#))]
    pub status: &'static str,
    /// Counting stops at 1,000.
    pub count: u32,
    /// Why there is no solution, or where two differ.
    pub note: Option<String>,
    /// The first two.
    pub solutions: Vec<SudokuSolution>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SudokuSolution {
    /// What the blanks spell.
    pub letters: String,
    /// As its sender wrote it, if the puzzle has one.
    pub message: Option<String>,
    /// The completed net as text, in which `*` marks the blanks.
    pub net: String,
}

impl SudokuVerdict {
    pub fn new(puzzle: &sudoku::Puzzle, verdict: &Verdict) -> Self {
        let solutions = verdict.solutions.iter().map(|solution| SudokuSolution {
            letters: solution.letters(puzzle.order, &puzzle.alphabet),
            message: match puzzle.ending(solution) {
                Ending::Message(message) => Some(message),
                Ending::Doubtful(_) | Ending::NoMessage => None,
            },
            net: sudoku::text::write_solution(solution),
        });
        let note = verdict.flaw.as_ref().map(Report::to_string);
        Self {
            status: verdict.status(),
            count: verdict.count,
            note,
            solutions: solutions.collect(),
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sudoku {
    pub text: String,
    /// The end of its link, from the `#`.
    pub link: String,
    pub level: u8,
}

impl From<Made> for Sudoku {
    fn from(Made { puzzle, level, .. }: Made) -> Self {
        Self {
            text: sudoku::text::write(&puzzle),
            link: link::pack(Screen::Sudoku, &Game::new(puzzle)),
            level,
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MagicVerdict {
    #[cfg_attr(test, ts(type = r#""cube" | "square""#))]
    pub shape: &'static str,
    pub order: usize,
    /// The strongest that it has, such as `pantriagonal`, or `not magic`.
    pub class: &'static str,
    #[cfg_attr(test, ts(type = "number"))]
    pub magic_sum: i64,
    pub associated: bool,
    pub bimagic: bool,
    /// Whether its numbers are consecutive, each once.
    pub consecutive: bool,
    pub lines: Vec<Lines>,
}

/// How many lines of one family have the magic sum.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lines {
    pub name: &'static str,
    pub correct: usize,
    pub total: usize,
}

impl From<&CheckedCube> for MagicVerdict {
    fn from(CheckedCube { cube, sums, normal, .. }: &CheckedCube) -> Self {
        let order = cube.order();
        let lines = |family: Family| Lines {
            name: family.name(),
            correct: sums.correct(family),
            total: family.size(order),
        };
        Self {
            shape: "cube",
            order,
            class: sums.class(order).name(),
            magic_sum: sums.magic,
            associated: cube.associated_sum().is_some(),
            bimagic: cube.is_bimagic(),
            consecutive: *normal,
            lines: Family::ALL.map(lines).into(),
        }
    }
}

impl From<&MagicSquare> for MagicVerdict {
    fn from(square: &MagicSquare) -> Self {
        let lines = |lines: SquareLines| {
            let (correct, total) = square.correct(lines);
            Lines { name: lines.name(), correct, total }
        };
        Self {
            shape: "square",
            order: square.order(),
            class: square.class(),
            magic_sum: square.magic_sum() as i64,
            associated: square.is_associated(),
            bimagic: square.is_bimagic(),
            consecutive: Inventory::of_numbers(square.numbers()).is_consecutive(),
            lines: SquareLines::ALL.map(lines).into(),
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MagicCube {
    pub order: usize,
    /// The class that was asked for, or a stronger one.
    pub class: &'static str,
    /// By plane, row and column.
    pub cells: Vec<Vec<Vec<i32>>>,
}

impl From<&Cube> for MagicCube {
    fn from(cube: &Cube) -> Self {
        let order = cube.order();
        let planes = cube.numbers().chunks(order * order);
        let cells = planes.map(|plane| plane.chunks(order).map(<[_]>::to_vec).collect()).collect();
        Self { order, class: cube.class().name(), cells }
    }
}
