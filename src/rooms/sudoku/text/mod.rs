//! The text format: some `key: value` lines, then the cross net as 16 rows of stickers.

mod headers;
mod reader;
mod tokens;

pub use reader::{LONGEST_TEXT, Reading, read, read_with_notes};

use crate::cells::net_row;
use crate::{Alphabet, Order, Puzzle, Solution, Wording, cell_name};

const SPINS: [char; 4] = ['^', '>', 'v', '<'];

/// A puzzle, with a line for each setting that is not the default.
pub fn write(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    let mut header = |wanted: bool, key: &str, value: &str| {
        if wanted {
            text += &format!("{key}: {value}\n");
        }
    };
    header(!puzzle.title.is_empty(), "title", &puzzle.title);
    header(puzzle.order != Order::default(), "order", puzzle.order.name());
    header(puzzle.alphabet != Alphabet::default(), "alphabet", puzzle.alphabet.as_str());
    header(!puzzle.cube.scrambled, "scrambled", "no");
    header(puzzle.hides_help, "hints", "no");
    let words = std::iter::once(&puzzle.answers.salt).chain(&puzzle.answers.hashes);
    let words: Vec<_> = words.map(|&word| format!("{:016x}", u64::from_be_bytes(word))).collect();
    header(!puzzle.answers.hashes.is_empty(), "answer-hashes", &words.join(" "));
    match &puzzle.wording {
        Wording::Letters => {}
        Wording::NoMessage => header(true, "sealed-message", "none"),
        Wording::Sealed(bytes) => header(true, "sealed-message", &hex::encode(bytes)),
    }
    let moved: Vec<_> = puzzle.moved.iter().flat_map(|cells| cells.iter()).map(cell_name).collect();
    header(puzzle.moved.is_some(), "moved-pieces", &moved.join(" "));
    let token = |cell: usize| match puzzle.cube.stickers[cell] {
        sticker if sticker.is_blank() => " . ".to_owned(),
        sticker => format!("{:2}{}", sticker.number(), SPINS[usize::from(sticker.spin())]),
    };
    text + &net(&token)
}

/// A completed net, in which `*` marks the cells that were blank.
pub fn write_solution(solution: &Solution) -> String {
    let mark = |cell| if solution.blanks.contains(cell) { '*' } else { ' ' };
    net(&|cell| format!("{:2}{}", solution.numbers[cell], mark(cell)))
}

/// Lays out tokens that are three characters wide.
fn net(token: &dyn Fn(usize) -> String) -> String {
    let mut text = String::new();
    for row in 0..16 {
        let mut line = " ".repeat(if row / 4 == 1 { 0 } else { 17 });
        for cell in net_row(row) {
            line += &token(cell);
            line += if cell % 4 == 3 { "  " } else { " " };
        }
        text += line.trim_end_matches(' ');
        text.push('\n');
    }
    text
}
