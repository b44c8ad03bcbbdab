//! From a sticker string to a painting.

use std::ops::Range;

use errors::Located;
use errors::stickers::{OddFace, StickerError, StickerNote};

use super::tokens::{Token, face_letters, has_numbers, tally, tokens};
use crate::notation::max_text_bytes;
use crate::{Painting, Puzzle, PuzzleKind};

type Fault = (Range<usize>, StickerError);

/// A painting, and the symbol that the text used for each colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stickers {
    pub painting: Painting,
    pub symbols: Vec<char>,
    pub note: Option<StickerNote>,
}

/// Reads any symbols, in either case, with any spacing, or a cube drawn as its net.
/// The painting may still be impossible.
pub fn read(kind: PuzzleKind, text: &str) -> Result<Stickers, Located<StickerError>> {
    read_in_any_order(Puzzle::get(kind), text)
        .map_err(|(span, cause)| Located::new(text, span, cause))
}

fn read_in_any_order(puzzle: &Puzzle, text: &str) -> Result<Stickers, Fault> {
    let limit = max_text_bytes(puzzle.kind);
    if text.len() > limit {
        return Err((0..0, StickerError::TextTooLong(limit)));
    }
    let mut tokens = tokens(puzzle.kind, text);
    if tokens.len() != puzzle.stickers.len() {
        return Err(wrong_length(puzzle, text, &tokens));
    }
    fold_case(&mut tokens, puzzle.faces.len());
    let Some(size) = puzzle.definition.cube_size.map(usize::from) else {
        return read_in_order(puzzle, text, &tokens);
    };
    let as_net = || {
        let by_faces: Vec<Token> = net_order(size).map(|at| tokens[at].clone()).collect();
        read_in_order(puzzle, text, &by_faces)
    };
    if has_shape_of_net(size, text, &tokens) {
        return as_net();
    }
    let is_legal = |stickers: &Stickers| stickers.painting.read().is_ok();
    let by_faces = read_in_order(puzzle, text, &tokens);
    match by_faces {
        Ok(stickers) if is_legal(&stickers) => Ok(stickers),
        Ok(stickers) if is_legal_in_other_order(&stickers.painting) => {
            Err((0..text.len(), StickerError::OtherFaceOrder))
        }
        _ => match as_net() {
            Ok(net) if is_legal(&net) => {
                Ok(Stickers { note: Some(StickerNote::NetOnOneLine), ..net })
            }
            _ => by_faces,
        },
    }
}

fn read_in_order(puzzle: &Puzzle, text: &str, tokens: &[Token]) -> Result<Stickers, Fault> {
    let (symbols, has_meaning) = choose_symbols(puzzle, text, tokens)?;
    let stickers = paint(puzzle.kind, tokens, symbols)?;
    // Symbols that name no colour are given the usual colours of their faces.
    if !has_meaning && let Ok(reading) = stickers.painting.read() {
        let symbol = |face| stickers.symbols[usize::from(reading.scheme.colour(face))];
        return paint(puzzle.kind, tokens, (0..puzzle.faces.len()).map(symbol).collect());
    }
    Ok(stickers)
}

/// The cube that has so many stickers, found without deriving it.
pub fn cube_with(stickers: usize) -> Option<PuzzleKind> {
    let size = (stickers / 6).isqrt();
    PuzzleKind::cube(size.try_into().ok()?).filter(|_| 6 * size * size == stickers)
}

fn wrong_length(puzzle: &Puzzle, text: &str, tokens: &[Token]) -> Fault {
    let (found, wanted, per_face) =
        (tokens.len(), puzzle.stickers.len(), puzzle.stickers_per_face());
    let mut others = PuzzleKind::ALL.into_iter();
    let fitting =
        others.find(|&other| Puzzle::get(other).stickers.len() == found).or(cube_with(found));
    let touch = |token: &Token, next: &Token| {
        token.span.end + usize::from(token.mark.is_some()) == next.span.start
    };
    let words: Vec<&[Token]> = tokens.chunk_by(touch).collect();
    let odd_word = words
        .iter()
        .position(|word| word.len() != per_face)
        .filter(|_| words.len() == puzzle.faces.len());
    let span = match odd_word.map(|face| words[face]) {
        Some(word) => word[0].span.start..word[word.len() - 1].span.end,
        None => tokens.get(wanted).map_or(text.len(), |extra| extra.span.start)..text.len(),
    };
    let odd_face = odd_word.map(|face| OddFace {
        face: puzzle.face_word(face),
        found: words[face].len(),
        wanted: per_face,
    });
    let (puzzle, fitting_puzzle) = (puzzle.kind.title(), fitting.map(PuzzleKind::title));
    (span, StickerError::WrongLength { found, wanted, puzzle, fitting_puzzle, odd_face })
}

/// Whether the lines have the shape of U above L F R B above D.
fn has_shape_of_net(size: usize, text: &str, tokens: &[Token]) -> bool {
    let lines = tokens
        .chunk_by(|token, next| !text[token.span.end..next.span.start].contains(['\n', '\r']));
    let shape =
        [size, 4 * size, size].into_iter().flat_map(|width| std::iter::repeat_n(width, size));
    lines.map(<[Token]>::len).eq(shape)
}

/// Where each sticker comes when that net is read line by line.
fn net_order(size: usize) -> impl Iterator<Item = usize> {
    let face = size * size;
    let corners = [
        (0, 1),
        (face + 2 * size, 4),
        (face + size, 4),
        (5 * face, 1),
        (face, 4),
        (face + 3 * size, 4),
    ];
    let stickers = move |(first, faces_across): (usize, usize)| {
        (0..face).map(move |at| first + at / size * size * faces_across + at % size)
    };
    corners.into_iter().flat_map(stickers)
}

/// Case is ignored, unless it is all that tells two colours apart.
fn fold_case(tokens: &mut Vec<Token>, colour_count: usize) {
    let mut folded = tokens.clone();
    folded.iter_mut().for_each(|token| token.symbol.make_ascii_uppercase());
    if tally(&folded).len() >= colour_count {
        *tokens = folded;
    }
}

/// The symbol of each colour, and whether the symbols say which colour they are.
fn choose_symbols(
    puzzle: &Puzzle,
    text: &str,
    tokens: &[Token],
) -> Result<(Vec<char>, bool), Fault> {
    let tally = tally(tokens);
    let names = puzzle.definition.colour_symbols;
    let mut alphabets =
        [face_letters(puzzle)].into_iter().chain(names.iter().map(|names| names.chars().collect()));
    if let Some(alphabet) =
        alphabets.find(|alphabet| tally.iter().all(|(symbol, _)| alphabet.contains(symbol)))
    {
        return Ok((alphabet, true));
    }
    let (title, colours) = (puzzle.kind.title(), puzzle.faces.len());
    let first = |symbol| {
        tokens.iter().find(|token| token.symbol == symbol).map_or(0..0, |token| token.span.clone())
    };
    let is_stray = |(symbol, _): &&(char, usize)| !face_letters(puzzle).contains(symbol);
    if has_numbers(puzzle.kind)
        && let Some(&(symbol, _)) = tally.iter().find(is_stray)
    {
        return Err((first(symbol), StickerError::NotAFaceLetter { symbol }));
    }
    if tally.len() > colours
        && let Some(&(symbol, _)) = tally.iter().min_by_key(|(_, count)| count)
    {
        return Err((
            first(symbol),
            StickerError::TooManyColours { symbol, puzzle: title, colours },
        ));
    }
    if tally.len() < colours {
        return Err((
            0..text.len(),
            StickerError::TooFewColours { found: tally.len(), puzzle: title, colours },
        ));
    }
    Ok((tally.iter().map(|&(symbol, _)| symbol).collect(), false))
}

fn paint(kind: PuzzleKind, tokens: &[Token], symbols: Vec<char>) -> Result<Stickers, Fault> {
    let mut painting = Painting::blank(kind);
    for (sticker, token) in tokens.iter().enumerate() {
        painting.paint(
            sticker,
            symbols.iter().position(|&symbol| symbol == token.symbol).map(|colour| colour as u8),
        );
        match (has_numbers(kind) && painting.takes_mark(sticker), token.mark) {
            (true, Some(digit @ 1..=4)) => painting.set_mark(sticker, digit - 1),
            (false, None) => {}
            _ => return Err((token.span.clone(), StickerError::MisplacedNumber)),
        }
    }
    Ok(Stickers { painting, symbols, note: None })
}

/// Some programs list a cube's faces as U L F R B D.
fn is_legal_in_other_order(painting: &Painting) -> bool {
    let faces: Vec<&[Option<u8>]> =
        painting.colours().chunks(painting.puzzle().stickers_per_face()).collect();
    let &[up, left, front, right, back, down] = &faces[..] else { return false };
    let mut reordered = Painting::blank(painting.kind().plain());
    for (sticker, colour) in [up, right, front, down, left, back].concat().into_iter().enumerate() {
        reordered.paint(sticker, colour);
    }
    reordered.read().is_ok()
}
