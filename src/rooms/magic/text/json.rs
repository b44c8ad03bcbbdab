//! A cube in JSON: lists nested one to three deep, alone or inside an object.

use errors::english::excerpt;
use errors::magic::{ListFault, ReadError};
use serde_json::Value;

use super::reading::{Array, MOST_NUMBERS};
use super::tokens::{self, Value as Token};

/// Keys that settle which list is meant when an object has several.
const KEYS: [&str; 4] = ["cells", "cube", "planes", "data"];

/// How the lines start that a chat program or a comment puts round JSON.
const WRAPPINGS: [&str; 3] = ["```", "//", "#"];

/// The cube, or nothing if the text is not JSON. Arrays as other languages print them are not.
pub(super) fn read<T: Array>(text: &str) -> Result<Option<T>, ReadError> {
    let is_content =
        |line: &&str| !WRAPPINGS.iter().any(|mark| line.trim_start().starts_with(mark));
    let first_line =
        text.lines().filter(is_content).map(str::trim_start).find(|line| !line.is_empty());
    let Some(start) = first_line.filter(|line| line.starts_with(['[', '{'])) else {
        return Ok(None);
    };
    // Emptied, not removed, so that a fault is reported on the user's own line.
    let lines = text.lines().map(|line| if is_content(&line) { line } else { "" });
    let text = &lines.collect::<Vec<_>>().join("\n");
    // A parsed value is many times the size of its text, and an object much more so.
    let weight = |byte: u8| match byte {
        b',' => 1,
        b'[' => 4,
        b'{' | b':' => 32,
        _ => 0,
    };
    if text.bytes().map(weight).sum::<usize>() > MOST_NUMBERS {
        return Err(ReadError::TooLarge);
    }
    match serde_json::from_str(text) {
        Ok(value) => find(&value, "").map(Some),
        Err(error) if start.starts_with('{') && text.contains("\":") => {
            Err(ReadError::Syntax(error.to_string()))
        }
        Err(_) => Ok(None),
    }
}

fn error(notation: &'static str, path: &str, fault: ListFault) -> ReadError {
    ReadError::List { notation, path: excerpt(path, 80), fault }
}

fn find<T: Array>(value: &Value, place: &str) -> Result<T, ReadError> {
    let fields = match value {
        Value::Object(fields) => fields,
        Value::Array(items) if items.len() == 1 => return find(&items[0], &format!("{place}[0]")),
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            return Err(error("JSON", place, ListFault::Objects(items.len())));
        }
        _ => return array(value, "JSON", place),
    };
    let nested = || fields.iter().filter(|(_, value)| value.is_array() || value.is_object());
    let named = nested().find(|(key, _)| KEYS.contains(&key.to_ascii_lowercase().as_str()));
    match named.or_else(|| nested().next().filter(|_| nested().count() == 1)) {
        Some((key, value)) => find(value, &format!("{place}.{key}")),
        None => Err(error("JSON", place, ListFault::NoCells)),
    }
}

/// The cube in some nested lists, which were written in a `notation`.
pub(super) fn array<T: Array>(
    value: &Value,
    notation: &'static str,
    place: &str,
) -> Result<T, ReadError> {
    let mut level = vec![value];
    let mut shape = Vec::new();
    // The indices of the item at one position of a level.
    let path = |shape: &[usize], mut position: usize| {
        let mut indices = String::new();
        for size in shape.iter().rev() {
            indices.insert_str(0, &format!("[{}]", position % size));
            position /= size;
        }
        format!("{place}{indices}")
    };
    while shape.len() < 4 && level.first().is_some_and(|first| first.is_array()) {
        let length = |value: &&Value| value.as_array().map_or(0, Vec::len);
        let mut lengths: Vec<_> = level.iter().map(length).collect();
        lengths.sort_unstable();
        let usual = lengths[lengths.len() / 2];
        if let Some(odd) = level.iter().position(|value| length(value) != usual) {
            let found = length(&level[odd]);
            return Err(error(notation, &path(&shape, odd), ListFault::Length { found, usual }));
        }
        level = level.into_iter().filter_map(Value::as_array).flatten().collect();
        shape.push(usual);
    }
    let numbers = level.iter().enumerate().map(|(position, value)| {
        number(value).ok_or_else(|| error(notation, &path(&shape, position), ListFault::NotWhole))
    });
    T::shaped(numbers.collect::<Result<_, _>>()?, &shape)
        .ok_or_else(|| error(notation, place, ListFault::Shape(shape)))
}

fn number(value: &Value) -> Option<i32> {
    match value {
        Value::String(text) => match tokens::value(text.trim()) {
            Token::Number(number) => Some(number),
            _ => None,
        },
        _ => value
            .as_f64()
            .filter(|&exact| f64::from(exact as i32) == exact)
            .map(|exact| exact as i32),
    }
}
