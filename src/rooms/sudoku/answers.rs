//! Sealing accepted answers, and checking a guess against them.

use sha2::{Digest, Sha256};

use crate::letters::{capital, plain};
use crate::{Answers, Cube};

/// Hashes each answer that is not empty.
pub fn seal<'a>(answers: impl Iterator<Item = &'a str>, salt: [u8; 8]) -> Answers {
    let hashes = answers.filter(|answer| !answer.trim().is_empty());
    let hashes: Vec<_> = hashes.map(|answer| hash(salt, &compared(answer))).collect();
    if hashes.is_empty() { Answers::default() } else { Answers { salt, hashes } }
}

/// A salt need only differ from puzzle to puzzle, so the cube can give it.
pub fn salt(cube: &Cube) -> [u8; 8] {
    let digest = Sha256::digest(cube.stickers.map(|sticker| 4 * sticker.number() + sticker.spin()));
    std::array::from_fn(|at| digest[at])
}

/// Whether a guess is one of the answers, whatever its case, accents, spaces and punctuation.
pub fn accepts(answers: &Answers, guess: &str) -> bool {
    // Puzzles of format 1 hashed an answer's accents and punctuation too.
    let forms = [&compared(guess), guess, &guess.replace(['‘', '’'], "'")];
    forms.iter().any(|form| answers.hashes.contains(&hash(answers.salt, form)))
}

/// An answer with no letters, such as an emoji, is compared as it is.
fn compared(answer: &str) -> String {
    Some(plain(answer)).filter(|letters| !letters.is_empty()).unwrap_or_else(|| answer.to_owned())
}

/// The answers in a list. Commas and line breaks part them, but not the comma of `1,000`.
pub fn split(list: &str) -> Vec<&str> {
    let list = list.trim_end_matches(' ');
    let marks_thousands = |at: usize| {
        let digits_after = list[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        list[..at].ends_with(|last: char| last.is_ascii_digit()) && digits_after == 3
    };
    let ends =
        list.match_indices([',', '\n']).filter(|&(at, mark)| mark == "\n" || !marks_thousands(at));
    let mut start = 0;
    let mut answers: Vec<_> =
        ends.map(|(end, _)| &list[std::mem::replace(&mut start, end + 1)..end]).collect();
    answers.extend(Some(&list[start..]).filter(|last| !last.is_empty()));
    answers
}

fn hash(salt: [u8; 8], answer: &str) -> [u8; 8] {
    let plain: String = answer.split_whitespace().flat_map(str::chars).map(capital).collect();
    let digest = Sha256::new().chain_update(salt).chain_update(plain).finalize();
    std::array::from_fn(|at| digest[at])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_may_differ_in_case_and_spaces() {
        let answers = seal(["Glamdring", " ", "foe hammer"].into_iter(), *b"saltsalt");
        assert_eq!(answers.hashes.len(), 2);
        assert!(accepts(&answers, " GLAM dring\n") && accepts(&answers, "FoeHammer"));
        assert!(!accepts(&answers, "Orcrist") && !accepts(&answers, ""));
    }

    #[test]
    fn accents_and_punctuation_do_not_count() {
        let list = split("Zoë's cake, St. Ives,1,000, Łódź\n🎂,7,8");
        assert_eq!(list.len(), 7);
        let answers = seal(list.into_iter(), *b"saltsalt");
        for guess in
            ["Zoë’s cake", "zoe\u{308}s cake", "St Ives", "1,000", "1000", "lodz", "🎂", "8"]
        {
            assert!(accepts(&answers, guess), "{guess}");
        }
        assert!(["000", "1", "🎁", "?"].iter().all(|guess| !accepts(&answers, guess)));
    }

    #[test]
    fn a_released_puzzle_accepts_what_it_did() {
        let answers = Answers { salt: [1; 8], hashes: vec![hash([1; 8], "Zoë's cake")] };
        assert!(accepts(&answers, "zoë's CAKE") && accepts(&answers, "Zoë’s cake"));
    }

    #[test]
    fn the_hash_is_frozen() {
        // printf saltsaltGLAMDRING | sha256sum
        assert_eq!(u64::from_be_bytes(hash(*b"saltsalt", "Glam dring")), 0x8970_2a16_b48e_8e27);
    }
}
