//! The Tartan as letters: its 216 colours, row by row across its authors' net.
//!
//! ```text
//!       U          Each face is 6 letters by 6. The rows of L, F and R run on into each other,
//!     L F R        and B hangs below D, upside down from the B of the usual strip.
//!       D
//!       B
//! ```

use errors::Located;
use errors::tartan::{NetLetter, TartanError};
use twisty::{Position, Rotation};

use crate::cubies::Cubies;
use crate::error::PlaidError;
use crate::squares::{self, Hue, Plaid, SQUARES, puzzle, rotation_showing, squares};

/// The longest text that is read, in bytes. The authors' diagram, with its frame, has under 2,000.
pub const MAX_TEXT_BYTES: usize = 20_000;

const BACK: usize = 5;
/// The faces in each band of the net.
const BANDS: [&[usize]; 4] = [&[0], &[4, 2, 1], &[3], &[BACK]];

/// The squares in each of the net's 24 rows.
fn rows() -> impl Iterator<Item = Vec<usize>> {
    let square = |face: usize, row: usize, column: usize| {
        let (row, column) = if face == BACK { (5 - row, 5 - column) } else { (row, column) };
        squares::square(face, row, column)
    };
    (0..24).map(move |row| {
        let faces = BANDS[row / 6];
        (0..6 * faces.len()).map(|column| square(faces[column / 6], row % 6, column % 6)).collect()
    })
}

/// The one-line sticker string.
pub fn letters(position: &Position) -> String {
    let hues = squares(position);
    rows().flatten().map(|square| hues[square].letter()).collect()
}

/// The same letters laid out as the net, with a space between faces.
pub fn letter_net(position: &Position) -> String {
    let hues = squares(position);
    let mut text = String::new();
    for row in rows() {
        text.push_str(if row.len() == 6 { "       " } else { "" });
        for face in row.chunks(6) {
            text.extend(face.iter().map(|&square| hues[square].letter()));
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}

/// Reads a position from its letters, in either case, with any spacing and any frame drawn round
/// them. Any four letters or digits do, since every recolouring of a Tartan is a Tartan.
pub fn read(text: &str) -> Result<Position, PlaidError> {
    let (cubies, first_fault) = read_cubies(text)?;
    first_fault.map_or_else(|| cubies.position(), Err)
}

/// The cubies that can be made out in 216 letters, so that the others can be mended.
pub fn salvage(text: &str) -> Option<Cubies> {
    read_cubies(text).ok().map(|read| read.0)
}

fn read_cubies(text: &str) -> Result<(Cubies, Option<PlaidError>), PlaidError> {
    let mut hues = [Hue::Blue; SQUARES];
    for (square, hue) in rows().flatten().zip(read_hues(text)?) {
        hues[square] = hue;
    }
    let cubies: Vec<_> =
        (0..puzzle().pieces.len()).map(|slot| read_cubie(hues.as_chunks().0, slot)).collect();
    let legible = Cubies(std::array::from_fn(|slot| cubies[slot].as_ref().ok().copied()));
    Ok((legible, cubies.into_iter().find_map(Result::err)))
}

fn read_cubie(plaids: &[Plaid], slot: usize) -> Result<Rotation, PlaidError> {
    let (places, name) = (&puzzle().pieces[slot].stickers, puzzle().slot_words(slot));
    let rotation_at = |place: usize| {
        rotation_showing(plaids[place], place / 9).ok_or_else(|| {
            let cause = TartanError::RepeatedColour { at: net_letter(place), slot: name.clone() };
            PlaidError { report: cause.into(), places: vec![place] }
        })
    };
    let rotation = rotation_at(places[0])?;
    for &place in &places[1..] {
        if rotation_at(place)? != rotation {
            let (first, second) = (net_letter(places[0]), net_letter(place));
            let cause = TartanError::MismatchedPlaids { first, second, slot: name.clone() };
            return Err(PlaidError::new(cause, &[slot]));
        }
    }
    Ok(rotation)
}

/// Where a facelet's first letter is in the text.
fn net_letter(place: usize) -> NetLetter {
    let found = rows().zip(1..).find_map(|(squares, row)| {
        let column = squares.iter().position(|square| square / 4 == place)?;
        Some(NetLetter { row, letter: column + 1 })
    });
    found.expect("every place is on the net")
}

fn read_hues(text: &str) -> Result<Vec<Hue>, PlaidError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(PlaidError::new(TartanError::TextTooLong { limit: MAX_TEXT_BYTES }, &[]));
    }
    let not_a_colour = |at: usize, symbol: char| {
        let span = at..at + symbol.len_utf8();
        PlaidError::new(Located::new(text, span, TartanError::NotAColour(symbol)), &[])
    };
    let symbols: Vec<(usize, char)> = symbols(text).collect();
    if let Some(&(at, symbol)) = symbols.iter().find(|(_, symbol)| !symbol.is_ascii_alphanumeric())
    {
        return Err(not_a_colour(at, symbol));
    }
    let alphabet = alphabet(&symbols);
    let hue = |&(at, symbol): &(usize, char)| {
        let known = alphabet.iter().position(|letter| letter.eq_ignore_ascii_case(&symbol));
        known.map(|index| Hue::ALL[index]).ok_or_else(|| not_a_colour(at, symbol))
    };
    let hues = symbols.iter().map(hue).collect::<Result<Vec<_>, _>>()?;
    if hues.len() != SQUARES {
        return Err(PlaidError::new(miscount(text, hues.len()), &[]));
    }
    Ok(hues)
}

/// Names the first line of a net that holds part of a face's row, if there is one.
fn miscount(text: &str, count: usize) -> TartanError {
    let counts = text.lines().map(|line| symbols(line).count());
    let is_net = counts.clone().filter(|&on_line| on_line > 0).count() > 1;
    match counts.zip(1..).find(|(on_line, _)| is_net && on_line % 6 != 0) {
        Some((on_line, line)) => TartanError::UnevenLine { count, line, on_line },
        None => TartanError::LetterCount { count },
    }
}

/// Each character that stands for a colour, and its offset.
fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|&(at, symbol)| {
        // The authors' diagram names the cube's corners as "(r)".
        let is_label = text[..at].ends_with('(') && text[at + symbol.len_utf8()..].starts_with(')');
        let is_frame = matches!(symbol, '\u{2500}'..='\u{257f}' | '\u{feff}' | '\u{200b}')
            || "|-+()[],;/\"'`>".contains(symbol);
        !(is_label || is_frame || symbol.is_whitespace())
    })
}

/// The symbol for each colour: its own letter, unless others are used more.
fn alphabet(symbols: &[(usize, char)]) -> [char; 4] {
    let mut counts = [0_usize; 128];
    for &(_, symbol) in symbols {
        counts[symbol.to_ascii_uppercase() as usize] += 1;
    }
    let mut alphabet = Hue::ALL.map(Hue::letter);
    // A colour has 54 squares, so a symbol with under half as many is a slip.
    for symbol in ('0'..='Z').filter(|&symbol| counts[symbol as usize] > SQUARES / 8) {
        let unused = alphabet.iter().position(|&letter| counts[letter as usize] <= SQUARES / 8);
        if let (false, Some(index)) = (alphabet.contains(&symbol), unused) {
            alphabet[index] = symbol;
        }
    }
    alphabet
}
