//! The letters that the numbers stand for.

use errors::sudoku::SettingError;

use crate::letters::{capital, is_letter, normalised, unaccented};

/// Up to 16 letters or digits: those for 1, 2 and so on. A letter may have several numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(String);

impl Default for Alphabet {
    fn default() -> Self {
        Self("ABCDEFGHIJKLMNOP".to_owned())
    }
}

impl Alphabet {
    /// Reads letters as people type them: in either case, with or without separators.
    pub fn read(text: &str) -> Result<Self, SettingError> {
        let mut letters = String::new();
        for letter in
            normalised(text, false).chars().filter(|&character| !is_spacing(character)).map(capital)
        {
            if !is_letter(letter) {
                return Err(SettingError::NotALetter(letter));
            } else if letters.chars().count() == 16 {
                return Err(SettingError::LongAlphabet(letter));
            }
            letters.push(letter);
        }
        Ok(if letters.is_empty() { Self::default() } else { Self(letters) })
    }

    /// Letters that [`Alphabet::as_str`] gave.
    pub fn stored(letters: &str) -> Option<Self> {
        let fits = (1..=16).contains(&letters.chars().count());
        let is_clean = |letter: char| letter.is_ascii_alphanumeric() || letter > '\u{a0}';
        (fits && letters.chars().all(is_clean)).then(|| Self(letters.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Such as `1 = A, 2 = B.`, with spaces that do not break within a pair.
    pub fn key(&self) -> String {
        let pair = |(number, letter): (u8, char)| format!("{number}\u{a0}=\u{a0}{letter}");
        (1..).zip(self.0.chars()).map(pair).collect::<Vec<_>>().join(", ") + "."
    }

    /// The letter for a number, or `?` if the alphabet is too short to have one.
    pub fn letter(&self, number: u8) -> char {
        self.0.chars().nth(usize::from(number).wrapping_sub(1)).unwrap_or('?')
    }

    /// The numbers for a letter of either case, or else for the letter without its accent.
    pub fn numbers(&self, letter: char) -> Vec<u8> {
        let numbers = |letter| {
            let known = (1..).zip(self.0.chars());
            known
                .filter_map(|(number, known)| (known == letter).then_some(number))
                .collect::<Vec<u8>>()
        };
        Some(numbers(capital(letter)))
            .filter(|exact| !exact.is_empty())
            .unwrap_or_else(|| numbers(unaccented(letter)))
    }

    pub(crate) fn has_repeats(&self) -> bool {
        self.0.char_indices().any(|(at, letter)| self.0[..at].contains(letter))
    }
}

/// What may stand between the letters of an alphabet.
pub(crate) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || ".,;:!?'\"-_()/‘’“”–—…\u{feff}\u{200b}".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_is_read_in_any_case_and_spacing() {
        let alphabet = Alphabet::read("e, t, a ö ß").unwrap();
        assert_eq!(alphabet.as_str(), "ETAÖß");
        assert_eq!(
            ['ö', 'x', 'é'].map(|letter| alphabet.numbers(letter)),
            [vec![4], vec![], vec![1]]
        );
        assert_eq!((alphabet.letter(2), alphabet.letter(6)), ('T', '?'));
        assert_eq!(Alphabet::stored(alphabet.as_str()), Some(alphabet));
    }

    #[test]
    fn a_bad_alphabet_names_the_letter_at_fault() {
        assert_eq!(Alphabet::read("abca").unwrap().numbers('a'), [1, 4]);
        assert!(
            Alphabet::read("abcdefghijklmnopq").unwrap_err().to_string().contains("Q is the 17th")
        );
        assert!(Alphabet::read("ab=").unwrap_err().to_string().contains("= is neither"));
    }
}
