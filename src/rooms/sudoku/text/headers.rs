//! The `key: value` lines.

use super::tokens::is_separator;
use crate::{Alphabet, Answers, Order, Puzzle};

const KEYS: [&str; 6] = ["title", "order", "alphabet", "scrambled", "hints", "answer-hashes"];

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

/// The key that a line of prose seems to have been meant for. Passing over it would change the
/// message.
pub(super) fn misspelt_key(line: &str) -> Option<&'static str> {
    let line = line.to_ascii_lowercase();
    let words = line.split(|character| is_separator(character) || ":=".contains(character));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_near = |key: &str, word: &str| {
        let strangers = word.chars().filter(|&letter| !key.contains(letter)).count();
        word.len().abs_diff(key.len()) <= 1 && strangers <= 1
    };
    match words[..] {
        [_, "faces"] | [_, "order" | "by", "faces"] => Some("order"),
        [word, _] if is_near("alphabet", word) && word.starts_with('a') => Some("alphabet"),
        _ => None,
    }
}

/// Sets one header, or says what is wrong with it.
pub(super) fn apply(puzzle: &mut Puzzle, key: &str, value: &str) -> Result<(), String> {
    let word = value.trim_matches(is_separator);
    let yes = || match word.to_ascii_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err(format!("After \"{key}:\" write yes or no.")),
    };
    match key {
        "title" => puzzle.title = title(value)?,
        "order" => {
            puzzle.order = Order::named(word).ok_or("After \"order:\" write rows or faces.")?;
        }
        "alphabet" => puzzle.alphabet = Alphabet::read(value)?,
        "scrambled" => puzzle.cube.scrambled = yes()?,
        "hints" => puzzle.hides_help = !yes()?,
        _ => {
            puzzle.answers = answers(value)
                .ok_or("The answer hashes are damaged: each has 16 hexadecimal digits.")?;
        }
    }
    Ok(())
}

/// A title on one line.
///
/// # Errors
/// If it is too long.
pub fn title(text: &str) -> Result<String, String> {
    let words = text.split(|character: char| character.is_whitespace() || character.is_control());
    let title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if title.chars().count() > Puzzle::LONGEST_TITLE {
        return Err(format!("A title has at most {} characters.", Puzzle::LONGEST_TITLE));
    }
    Ok(title)
}

fn answers(value: &str) -> Option<Answers> {
    let word = |digits: &str| {
        let is_hash = digits.len() == 16 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(digits, 16).ok().filter(|_| is_hash).map(u64::to_be_bytes)
    };
    let mut words = value.split(is_separator).filter(|digits| !digits.is_empty()).map(word);
    let answers = Answers { salt: words.next()??, hashes: words.collect::<Option<_>>()? };
    (1..=Answers::MOST).contains(&answers.hashes.len()).then_some(answers)
}
