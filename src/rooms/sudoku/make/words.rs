//! Words to go on with a message.

use super::message::Message;
use crate::{Alphabet, Order};

/// The commonest words come first. `words.licence` has the source and its terms.
const WORDS: &str = include_str!("words.txt");

/// Up to `most` words that the alphabet spells and that keep the message within its limits, and
/// the text that they are to follow. They finish its last word if they can, or else come after it.
pub fn suggest(
    text: &str,
    alphabet: &Alphabet,
    order: Order,
    most: usize,
) -> (String, Vec<&'static str>) {
    let before = text.trim_end_matches(char::is_alphanumeric);
    let endings = words(before, &text[before.len()..].to_ascii_lowercase(), alphabet, order, most);
    if !endings.is_empty() || before == text {
        return (before.to_owned(), endings);
    }
    suggest(&[text, " "].concat(), alphabet, order, most)
}

fn words(
    before: &str,
    begun: &str,
    alphabet: &Alphabet,
    order: Order,
    most: usize,
) -> Vec<&'static str> {
    let is_spelt = |word: &str| word.chars().all(|letter| !alphabet.numbers(letter).is_empty());
    let fits = |word: &str| Message::read(&[before, word].concat(), alphabet, order).is_ok();
    if !fits("") {
        return Vec::new();
    }
    let mut words: Vec<&str> =
        WORDS.lines().filter(|word| word.starts_with(begun) && is_spelt(word)).collect();
    if begun.is_empty() {
        // With nothing to go on, walk the list in strides, so that not every word starts with A.
        let (stride, first) = (words.len().div_ceil(2 * most).max(1), before.len());
        let mut order: Vec<usize> = (0..words.len()).collect();
        order.sort_by_key(|at| ((at + first) % stride, *at));
        words = order.into_iter().map(|at| words[at]).collect();
    }
    words.into_iter().filter(|word| *word != begun && fits(word)).take(most).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggestions_finish_the_last_word_within_the_alphabet() {
        let (_, words) = suggest("Old MAG", &Alphabet::default(), Order::Rows, 12);
        assert!(words.contains(&"magic") && !words.contains(&"magazine"), "{words:?}");
        let alphabet = Alphabet::read("aerst").unwrap();
        let (_, words) = suggest("", &alphabet, Order::Rows, 12);
        assert_eq!(words.len(), 12);
        assert!(words.concat().chars().all(|letter| "aerst".contains(letter)));
    }

    #[test]
    fn a_finished_word_is_followed_by_others() {
        let (before, words) = suggest("a lake", &Alphabet::default(), Order::Rows, 5);
        assert_eq!((&*before, words.len()), ("a lake ", 5));
    }

    #[test]
    fn no_word_is_offered_that_would_break_a_limit() {
        let (_, words) = suggest("ab ac ad ae af ag ", &Alphabet::default(), Order::Rows, 40);
        assert!(!words.is_empty() && words.iter().all(|word| !word.contains('a')));
    }
}
