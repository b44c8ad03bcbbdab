//! Sticker strings: one symbol a sticker, in the order of [`Puzzle::stickers`].
//!
//! The 4x4x4 supercube adds a digit to each centre. The Tartan has its own letters, in the `tartan`
//! crate; here it is a picture cube, and only its colours are read and written.

use std::ops::Range;

use crate::notation::{MAX_TEXT_BYTES, is_blank};
use crate::painting::Scheme;
use crate::{Painting, Position, Puzzle, PuzzleKind, TextError};

/// A painting, and the symbol that the text used for each colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stickers {
    pub painting: Painting,
    pub symbols: Vec<char>,
}

/// A symbol, where it stands in the text, and the mark that follows it.
#[derive(Clone)]
struct Token {
    symbol: char,
    span: Range<usize>,
    mark: Option<u8>,
}

/// The letter of each face. The Megaminx's faces have longer names, so it uses A to L.
fn face_letters(puzzle: &Puzzle) -> Vec<char> {
    match puzzle.kind {
        PuzzleKind::Megaminx => ('A'..='L').collect(),
        _ => puzzle.faces.iter().flat_map(|face| face.name.chars()).collect(),
    }
}

pub fn write(position: &Position) -> String {
    let painting = Painting::of(position, &Scheme::standard(position.kind()));
    let letters = face_letters(position.puzzle());
    let mut text = String::new();
    for (sticker, colour) in position.colours().into_iter().enumerate() {
        text.push(letters[usize::from(colour)]);
        if position.kind() == PuzzleKind::Cube4Super && painting.takes_mark(sticker) {
            text.push(char::from(b'1' + painting.mark(sticker)));
        }
    }
    text
}

/// Reads any symbols, in either case, with any spacing, or a cube drawn as its net.
/// The painting may still be impossible.
pub fn read(kind: PuzzleKind, text: &str) -> Result<Stickers, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError::too_long(text, MAX_TEXT_BYTES));
    }
    let puzzle = Puzzle::get(kind);
    let mut tokens = tokens(kind, text);
    if tokens.len() != puzzle.stickers.len() {
        return Err(wrong_length(puzzle, text, &tokens));
    }
    if let Some(order) = net_order(kind, text, &tokens) {
        tokens = order.into_iter().map(|at| tokens[at].clone()).collect();
    }
    fold_case(&mut tokens, puzzle.faces.len());
    let (symbols, has_meaning) = choose_symbols(puzzle, text, &tokens)?;
    let mut stickers = paint(kind, text, &tokens, symbols)?;
    match stickers.painting.read() {
        // Symbols that name no colour are given the usual colours of their faces.
        Ok(reading) if !has_meaning => {
            let symbols = (0..puzzle.faces.len())
                .map(|face| stickers.symbols[usize::from(reading.scheme.colour(face))]);
            stickers = paint(kind, text, &tokens, symbols.collect())?;
        }
        Err(_) if is_legal_in_other_order(&stickers.painting) => {
            let cause = "These faces seem to be in the order U L F R B D. Give them in the \
                order U R F D L B.";
            return Err(TextError::new(text, 0..text.len(), cause));
        }
        _ => {}
    }
    Ok(stickers)
}

fn is_punctuation(symbol: char) -> bool {
    ",;|/-\"“”[]".contains(symbol)
}

fn tokens(kind: PuzzleKind, text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    // The selector is what makes a square an emoji.
    for (at, symbol) in
        text.char_indices().filter(|&(_, symbol)| !is_blank(symbol) && symbol != '\u{fe0f}')
    {
        match (tokens.last_mut(), symbol.to_digit(10)) {
            (Some(last @ Token { mark: None, .. }), Some(digit))
                if kind == PuzzleKind::Cube4Super =>
            {
                last.mark = Some(digit as u8)
            }
            _ => tokens.push(Token { symbol, span: at..at + symbol.len_utf8(), mark: None }),
        }
    }
    // Punctuation is a colour only if the string needs it as one.
    let puzzle = Puzzle::get(kind);
    let mut plain = tokens.clone();
    plain.retain(|token| !is_punctuation(token.symbol));
    if tokens.len() == puzzle.stickers.len() && tally(&plain).len() < puzzle.faces.len() {
        tokens
    } else {
        plain
    }
}

fn wrong_length(puzzle: &Puzzle, text: &str, tokens: &[Token]) -> TextError {
    let (found, wanted, per_face) =
        (tokens.len(), puzzle.stickers.len(), puzzle.stickers_per_face());
    let mut cause =
        format!("There are {found} stickers here, and the {} has {wanted}.", puzzle.kind.title());
    if let Some(other) =
        PuzzleKind::ALL.into_iter().find(|&other| Puzzle::get(other).stickers.len() == found)
    {
        cause += &format!(" Is this a {}?", other.title());
    }
    let words: Vec<&[Token]> = tokens
        .chunk_by(|token, next| {
            token.span.end + usize::from(token.mark.is_some()) == next.span.start
        })
        .collect();
    let odd_word = words
        .iter()
        .position(|word| word.len() != per_face)
        .filter(|_| words.len() == puzzle.faces.len());
    let span = match odd_word {
        Some(face) => {
            let word = words[face];
            cause += &format!(
                " The {} face has {} in place of {per_face}.",
                puzzle.face_word(face),
                word.len()
            );
            word[0].span.start..word[word.len() - 1].span.end
        }
        None => {
            tokens.get(wanted).map_or(text.len()..text.len(), |extra| extra.span.start..text.len())
        }
    };
    TextError::new(text, span, cause)
}

/// If the lines have the shape of U above L F R B above D, which token each sticker is.
fn net_order(kind: PuzzleKind, text: &str, tokens: &[Token]) -> Option<Vec<usize>> {
    let size = usize::from(kind.cube_size()?);
    let lines = tokens
        .chunk_by(|token, next| !text[token.span.end..next.span.start].contains(['\n', '\r']));
    let shape =
        [size, 4 * size, size].into_iter().flat_map(|width| std::iter::repeat_n(width, size));
    let face = size * size;
    let corners = [
        (0, 1),
        (face + 2 * size, 4),
        (face + size, 4),
        (5 * face, 1),
        (face, 4),
        (face + 3 * size, 4),
    ];
    let stickers = |(first, faces_across): (usize, usize)| {
        (0..face).map(move |at| first + at / size * size * faces_across + at % size)
    };
    lines.map(<[Token]>::len).eq(shape).then(|| corners.into_iter().flat_map(stickers).collect())
}

/// Each symbol and how often it occurs, in order of first use.
fn tally(tokens: &[Token]) -> Vec<(char, usize)> {
    let mut tally: Vec<(char, usize)> = Vec::new();
    for token in tokens {
        match tally.iter().position(|(symbol, _)| *symbol == token.symbol) {
            Some(known) => tally[known].1 += 1,
            // No puzzle has more colours, and a long text should not cost its length squared.
            None if tally.len() < 32 => tally.push((token.symbol, 1)),
            None => {}
        }
    }
    tally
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
) -> Result<(Vec<char>, bool), TextError> {
    let tally = tally(tokens);
    let names: &[&str] = match puzzle.kind {
        PuzzleKind::Megaminx | PuzzleKind::Cube4Super => &[],
        PuzzleKind::Pyraminx => &["GRBY", "🟩🟥🟦🟨"],
        _ => &["WRGYOB", "⬜🟥🟩🟨🟧🟦"],
    };
    let mut alphabets =
        [face_letters(puzzle)].into_iter().chain(names.iter().map(|names| names.chars().collect()));
    if let Some(alphabet) =
        alphabets.find(|alphabet| tally.iter().all(|(symbol, _)| alphabet.contains(symbol)))
    {
        return Ok((alphabet, true));
    }
    let colour_count = puzzle.faces.len();
    let (stray, cause) = if puzzle.kind == PuzzleKind::Cube4Super {
        let stray = tally.iter().find(|(symbol, _)| !face_letters(puzzle).contains(symbol));
        (stray, "a supercube's stickers are written U R F D L B".to_owned())
    } else {
        let rarest =
            tally.iter().min_by_key(|&&(_, count)| count).filter(|_| tally.len() > colour_count);
        (rarest, format!("the {} has only {colour_count} colours", puzzle.kind.title()))
    };
    if let Some(token) =
        stray.and_then(|(symbol, _)| tokens.iter().find(|token| token.symbol == *symbol))
    {
        let cause = format!("\"{}\" is one symbol too many: {cause}.", token.symbol.escape_debug());
        return Err(TextError::new(text, token.span.clone(), cause));
    }
    if tally.len() < colour_count {
        let cause = format!(
            "The {} has {colour_count} colours, and these stickers show {}.",
            puzzle.kind.title(),
            tally.len()
        );
        return Err(TextError::new(text, 0..text.len(), cause));
    }
    Ok((tally.iter().map(|&(symbol, _)| symbol).collect(), false))
}

fn paint(
    kind: PuzzleKind,
    text: &str,
    tokens: &[Token],
    symbols: Vec<char>,
) -> Result<Stickers, TextError> {
    let mut painting = Painting::blank(kind);
    for (sticker, token) in tokens.iter().enumerate() {
        painting.paint(
            sticker,
            symbols.iter().position(|&symbol| symbol == token.symbol).map(|colour| colour as u8),
        );
        match (kind == PuzzleKind::Cube4Super && painting.takes_mark(sticker), token.mark) {
            (true, Some(digit @ 1..=4)) => painting.set_mark(sticker, digit - 1),
            (false, None) => {}
            _ => {
                let cause = "On a supercube each centre, and nothing else, is followed by its \
                    number from 1 to 4.";
                return Err(TextError::new(text, token.span.clone(), cause));
            }
        }
    }
    Ok(Stickers { painting, symbols })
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

/// Whether a text is more like a sticker string, even a damaged one, than like moves.
pub fn resembles_stickers(kind: PuzzleKind, text: &str) -> bool {
    if text.contains(['\'', '’', '′', '‘', 'ʼ', '`', '(', ')', '+', ':']) || text.contains("//")
    {
        return false;
    }
    let puzzle = Puzzle::get(kind);
    let tokens = tokens(kind, text);
    let tally = tally(&tokens);
    let uses = |test: fn(&char) -> bool| tally.iter().any(|(symbol, _)| test(symbol));
    let has_amounts = uses(char::is_ascii_digit) && uses(char::is_ascii_alphabetic);
    let slack = (puzzle.stickers_per_face() / 4).min(2);
    let is_even = |&(_, count): &(char, usize)| count.abs_diff(puzzle.stickers_per_face()) <= slack;
    let evenly_shared = tally.len() == puzzle.faces.len() && tally.iter().all(is_even);
    let word_count = text
        .split(|symbol| is_blank(symbol) || is_punctuation(symbol))
        .filter(|word| !word.is_empty())
        .count();
    let mostly_marked =
        2 * tokens.iter().filter(|token| token.mark.is_some()).count() > tokens.len();
    let long_words =
        2 * tokens.len() >= 5 * word_count && tally.len() >= 4 && !has_amounts && !mostly_marked;
    10 * tokens.len() >= 7 * puzzle.stickers.len() && (evenly_shared || long_words)
}
