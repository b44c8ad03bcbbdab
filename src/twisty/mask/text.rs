//! A mask as a sticker string, in which `-` is a sticker that does not matter.

use std::fmt;

use errors::Located;
use errors::find::MaskError;
use puzzles::StickerStyle;

use super::{Cell, Mask};
use crate::notation::{is_blank, max_text_bytes};
use crate::stickers::tokens::{face_letters, has_numbers, is_punctuation};
use crate::{PieceKind, Puzzle, PuzzleKind};

/// Phones and word processors turn two hyphens into the long dash.
const DASHES: [(char, usize); 4] = [('-', 1), ('−', 1), ('‐', 1), ('—', 2)];

impl Mask {
    /// Reads face letters or colour symbols, dashes, and the digits 1 to 9 for groups.
    pub fn read(kind: PuzzleKind, text: &str) -> Result<Self, Located<MaskError>> {
        let limit = max_text_bytes(kind);
        if text.len() > limit {
            return Err(Located::new(text, 0..0, MaskError::TooLong(limit)));
        }
        let (mut mask, puzzle) = (Self { kind, cells: Vec::new() }, Puzzle::get(kind));
        let alphabet = alphabet(puzzle, text);
        for (at, symbol) in text.char_indices() {
            let face = alphabet.iter().position(|known| known.eq_ignore_ascii_case(&symbol));
            let dashes = DASHES.iter().find(|dash| dash.0 == symbol);
            match (face, dashes, symbol.to_digit(10).filter(|&digit| digit > 0)) {
                (Some(face), ..) => mask.cells.push(Cell::Colour(face as u8)),
                (_, Some(dash), _) => mask.cells.extend([Cell::Any].repeat(dash.1)),
                (.., Some(digit)) => mask.add_digit(digit as u8),
                _ if is_blank(symbol) || is_punctuation(symbol) || symbol == '\u{fe0f}' => {}
                _ => {
                    let cause =
                        MaskError::UnknownSymbol { symbol, letters: alphabet.iter().collect() };
                    return Err(Located::new(text, at..at + symbol.len_utf8(), cause));
                }
            }
        }
        let (found, wanted) = (mask.cells.len(), puzzle.stickers.len());
        if found != wanted {
            let cause = MaskError::WrongLength { found, wanted, puzzle: kind.title() };
            return Err(Located::new(text, 0..text.len(), cause));
        }
        if puzzle.definition.stickers == StickerStyle::Plaids {
            for place in 0..wanted {
                if mask.cells[place] == Cell::Colour(puzzle.stickers[place].face as u8) {
                    mask.cells[place] = mask.solved_cell(place);
                }
            }
        }
        Ok(mask)
    }

    /// After a centre's letter it says which centre, where those are numbered.
    fn add_digit(&mut self, digit: u8) {
        let (puzzle, place) = (self.puzzle(), self.cells.len().wrapping_sub(1));
        if let Some(&Cell::Colour(face)) = self.cells.last().filter(|_| has_numbers(self.kind))
            && (0..puzzle.faces.len()).any(|face| centres(puzzle, face).contains(&place))
            && let Some(&centre) = centres(puzzle, face.into()).get(usize::from(digit - 1))
        {
            self.cells[place] = Cell::Centre(centre as u16);
        } else {
            self.cells.push(Cell::Group(digit));
        }
    }
}

/// The face letters, unless the text has more of some other set of symbols.
fn alphabet(puzzle: &Puzzle, text: &str) -> Vec<char> {
    let others = puzzle.definition.colour_symbols.iter().map(|symbols| symbols.chars().collect());
    let known = |alphabet: &Vec<char>| {
        text.chars().filter(|symbol| alphabet.contains(&symbol.to_ascii_uppercase())).count()
    };
    others.chain([face_letters(puzzle)]).max_by_key(known).unwrap_or_default()
}

fn centres(puzzle: &Puzzle, face: usize) -> Vec<usize> {
    let stickers = puzzle.slots(PieceKind::Centre).map(|slot| puzzle.pieces[slot].stickers[0]);
    stickers.filter(|&sticker| puzzle.stickers[sticker].face == face).collect()
}

/// With a space between faces.
impl fmt::Display for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, letters) = (self.puzzle(), face_letters(self.puzzle()));
        let symbol = |cell: &Cell| match *cell {
            Cell::Any => "-".to_owned(),
            Cell::Colour(face) => letters[usize::from(face)].to_string(),
            Cell::Group(group) => group.to_string(),
            Cell::Centre(centre) => {
                let face = puzzle.stickers[usize::from(centre)].face;
                let number = centres(puzzle, face).iter().position(|&it| it == centre.into());
                let number =
                    number.filter(|_| has_numbers(self.kind)).map(|at| (at + 1).to_string());
                format!("{}{}", letters[face], number.unwrap_or_default())
            }
        };
        let faces = self.cells.chunks(puzzle.stickers_per_face());
        let faces: Vec<String> = faces.map(|cells| cells.iter().map(symbol).collect()).collect();
        formatter.write_str(&faces.join(" "))
    }
}
