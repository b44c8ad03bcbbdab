//! The `key: value` lines.

use errors::sudoku::ReadError;

use super::tokens::is_separator;
use crate::{Alphabet, Answers, CELLS, Cells, Order, Puzzle, Wording, cell_name};

const KEYS: [&str; 8] = [
    "title",
    "order",
    "alphabet",
    "scrambled",
    "hints",
    "answer-hashes",
    "sealed-message",
    "moved-pieces",
];

/// The key and the value, if the line sets one. A spreadsheet may have put them in two cells.
pub(super) fn split(line: &str) -> Option<(&'static str, String)> {
    let line = unwrap_cells(line);
    let (key, value) = line.split_once([':', '=', ',', ';', '\t'])?;
    let key = key.trim_matches(is_separator);
    let key = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key))?;
    // A title may hold a `#`, as in "Puzzle #3".
    let value = if key == "title" { value } else { without_comment(value) };
    Some((key, unwrap_cells(value)))
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or(line)
}

/// The text without the empty cells and the quotation marks that a spreadsheet puts round it.
pub(super) fn unwrap_cells(text: &str) -> String {
    let mut text = text.trim_matches(|character| is_separator(character) && character != '"');
    while let Some(rest) = text.strip_suffix("\"\"").filter(|rest| rest.ends_with([',', ';', '\t']))
    {
        text = rest.trim_end_matches([',', ';', '\t']);
    }
    match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(quoted) if !quoted.replace("\"\"", "").contains('"') => quoted.replace("\"\"", "\""),
        _ => text.to_owned(),
    }
}

fn words(line: &str) -> Vec<String> {
    let words = line.split(|character| is_separator(character) || ":=".contains(character));
    words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect()
}

/// Whether a word is a key but for a slip or two.
fn is_near(key: &str, word: &str) -> bool {
    let slips = if key.len() > 5 { 2 } else { 1 };
    word.len().abs_diff(key.len()) <= slips && strsim::osa_distance(key, word) <= slips
}

/// The key that a line of prose seems to be meant for, if passing over it would change the message.
pub(super) fn vital_key(line: &str) -> Option<&'static str> {
    let words = words(line);
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [_, "faces"] | [_, "order" | "by", "faces"] => Some("order"),
        [word, _] if is_near("alphabet", word) => Some("alphabet"),
        _ => None,
    }
}

/// The key that a line seems to be meant for, if it has the look of a header.
pub(super) fn nearest_key(line: &str) -> Option<&'static str> {
    let word = match line.split_once([':', '=']) {
        Some((key, _)) => words(key).join("-"),
        None => <[_; 2]>::try_from(words(line)).map(|[word, _]| word).ok()?,
    };
    KEYS.into_iter().find(|key| is_near(key, &word))
}

/// Sets one header.
pub(super) fn apply(puzzle: &mut Puzzle, key: &'static str, value: &str) -> Result<(), ReadError> {
    let word = value.trim_matches(is_separator);
    let expected = |values| ReadError::HeaderValue { key, values };
    let yes = || match word.to_ascii_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err(expected(["yes", "no"])),
    };
    match key {
        "title" => puzzle.title = Puzzle::read_title(value)?,
        "order" => puzzle.order = Order::named(word).ok_or(expected(["rows", "faces"]))?,
        "alphabet" => puzzle.alphabet = Alphabet::read(value)?,
        "scrambled" => puzzle.cube.scrambled = yes()?,
        "hints" => puzzle.hides_help = !yes()?,
        "sealed-message" => puzzle.wording = wording(word)?,
        "moved-pieces" => puzzle.moved = Some(cells(value)?),
        _ => puzzle.answers = answers(value)?,
    }
    Ok(())
}

fn answers(value: &str) -> Result<Answers, ReadError> {
    let word = |digits: &str| {
        let is_hash = digits.len() == 16 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(digits, 16).ok().filter(|_| is_hash).map(u64::to_be_bytes)
    };
    let words = value.split(is_separator).filter(|digits| !digits.is_empty()).map(word);
    match words.collect::<Option<Vec<_>>>().ok_or(ReadError::DamagedHash)?[..] {
        [] | [_] => Err(ReadError::NoHashes),
        [salt, ref hashes @ ..] => Ok(Answers { salt, hashes: hashes.to_vec() }.within_limit()?),
    }
}

fn wording(word: &str) -> Result<Wording, ReadError> {
    if word.eq_ignore_ascii_case("none") {
        return Ok(Wording::NoMessage);
    }
    let bytes =
        hex::decode(word).ok().filter(|bytes| (1..=Wording::MOST_BYTES).contains(&bytes.len()));
    bytes.map(Wording::Sealed).ok_or(ReadError::DamagedMessage)
}

fn cells(value: &str) -> Result<Cells, ReadError> {
    let cell = |name: &str| {
        let found = (0..CELLS).find(|&cell| cell_name(cell).eq_ignore_ascii_case(name));
        found.ok_or_else(|| ReadError::NotACell(errors::english::excerpt(name, 24)))
    };
    value.split(is_separator).filter(|name| !name.is_empty()).map(cell).collect()
}
