//! The grammar that sentences with a number or a list in them need.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// "1 sticker" or "1,024 stickers", for a noun whose plural adds an s.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "is 1 sticker" or "are 2 stickers", to follow "There".
pub fn is_or_are(count: usize, noun: &str) -> String {
    format!("{} {}", if count == 1 { "is" } else { "are" }, counted(count, noun))
}

/// "a, b and c", or with another last word, such as "or".
pub fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The start of a user's text, to quote in a sentence: so many characters, less any control codes.
pub fn excerpt(text: &str, most: usize) -> String {
    let shown = text.chars().take(most).map(|letter| if letter == '\t' { ' ' } else { letter });
    let ending = text.chars().nth(most).map(|_| '…');
    shown.filter(|letter| !letter.is_control()).chain(ending).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([grouped(100), grouped(1004), grouped("999600")], ["100", "1,004", "999,600"]);
        assert_eq!([counted(1, "move"), counted(1200, "move")], ["1 move", "1,200 moves"]);
        assert_eq!([is_or_are(1, "line"), is_or_are(0, "line")], ["is 1 line", "are 0 lines"]);
        assert_eq!([listed(["a"], "or"), listed(["a", "b", "c"], "or")], ["a", "a, b or c"]);
    }
}
