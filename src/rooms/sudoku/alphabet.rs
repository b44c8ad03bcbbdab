//! The letters that the numbers stand for.

use errors::sudoku::SettingError;

/// Up to 16 different letters or digits: those for 1, 2 and so on.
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
        for letter in text.chars().filter(|&character| !is_spacing(character)).map(capital) {
            if !letter.is_alphanumeric() {
                return Err(SettingError::NotALetter(letter));
            } else if letters.contains(letter) {
                return Err(SettingError::RepeatedLetter(letter));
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
        let is_clean = |(at, letter): (usize, char)| {
            (letter.is_ascii_alphanumeric() || letter > '\u{a0}') && !letters[..at].contains(letter)
        };
        (fits && letters.char_indices().all(is_clean)).then(|| Self(letters.to_owned()))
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

    /// The number for a letter of either case.
    pub fn number(&self, letter: char) -> Option<u8> {
        let letter = capital(letter);
        self.0.chars().position(|known| known == letter).map(|at| at as u8 + 1)
    }
}

/// White space and punctuation, which a cube cannot hold and a reader does not miss.
pub(crate) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || ".,;:!?'\"-_()/‘’“”–—…\u{feff}\u{200b}".contains(character)
}

/// The capital of a letter, unless that takes two letters, as for ß.
pub(crate) fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_is_read_in_any_case_and_spacing() {
        let alphabet = Alphabet::read("e, t, a ö ß").unwrap();
        assert_eq!(alphabet.as_str(), "ETAÖß");
        assert_eq!((alphabet.number('ö'), alphabet.number('x')), (Some(4), None));
        assert_eq!((alphabet.letter(2), alphabet.letter(6)), ('T', '?'));
        assert_eq!(Alphabet::stored(alphabet.as_str()), Some(alphabet));
    }

    #[test]
    fn a_bad_alphabet_names_the_letter_at_fault() {
        assert!(Alphabet::read("abca").unwrap_err().to_string().contains("A twice"));
        assert!(
            Alphabet::read("abcdefghijklmnopq").unwrap_err().to_string().contains("Q is the 17th")
        );
        assert!(Alphabet::read("ab=").unwrap_err().to_string().contains("= is neither"));
    }
}
