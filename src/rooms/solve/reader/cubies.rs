//! The cubie string of a 3x3x3, as Mike Reid's solver and Cube Explorer write it.

use errors::input::InputError;
use twisty::{Position, PuzzleKind, stickers};

/// The solved cube. Each word gives what lies on those faces of that slot.
const SOLVED: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

/// The sticker string, if the text looks like a cubie string, even a damaged one.
pub(super) fn to_stickers(kind: PuzzleKind, text: &str) -> Option<Result<String, InputError>> {
    let words: Vec<&str> =
        text.split([' ', ',', '\t', '\n', '\r', '"']).filter(|word| !word.is_empty()).collect();
    let is_cubie =
        |word: &&str| word.len() <= 4 && word.chars().all(|letter| "URFDLBurfdlb".contains(letter));
    let [edges, corners] =
        [2, 3].map(|size| words.iter().filter(|word| word.len() == size).count());
    if edges < 9 || corners < 5 || words.len() > 24 || !words.iter().all(is_cubie) {
        return None;
    }
    if kind.cube_size() != Some(3) || kind.is_supercube() {
        return Some(Err(InputError::CubiesOfAnotherPuzzle(kind.title())));
    }
    if !words.iter().map(|word| word.len()).eq(SOLVED.split(' ').map(str::len)) {
        return Some(Err(InputError::CubieCount { edges, corners }));
    }
    let solved = Position::solved(kind);
    let (puzzle, mut letters) = (solved.puzzle(), stickers::write(&solved).into_bytes());
    for (slot, word) in SOLVED.split(' ').zip(words) {
        let place = |sticker: usize| slot.find(puzzle.faces[puzzle.stickers[sticker].face].name);
        let piece = puzzle.pieces.iter().find(|piece| {
            piece.stickers.len() == slot.len()
                && piece.stickers.iter().all(|&sticker| place(sticker).is_some())
        })?;
        for &sticker in &piece.stickers {
            letters[sticker] = word.as_bytes()[place(sticker)?].to_ascii_uppercase();
        }
    }
    String::from_utf8(letters).ok().map(Ok)
}
