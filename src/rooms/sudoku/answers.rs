//! Sealing accepted answers, and checking a guess against them.

use sha2::{Digest, Sha256};

use crate::alphabet::capital;
use crate::{Answers, Cube};

/// Hashes each answer that is not empty.
pub fn seal<'a>(answers: impl Iterator<Item = &'a str>, salt: [u8; 8]) -> Answers {
    let hashes = answers.filter(|answer| !answer.trim().is_empty());
    let hashes: Vec<_> = hashes.map(|answer| hash(salt, answer)).collect();
    if hashes.is_empty() { Answers::default() } else { Answers { salt, hashes } }
}

/// A salt need only differ from puzzle to puzzle, so the cube can give it.
pub fn salt(cube: &Cube) -> [u8; 8] {
    let digest = Sha256::digest(cube.stickers.map(|sticker| 4 * sticker.number() + sticker.spin()));
    std::array::from_fn(|at| digest[at])
}

/// Whether a guess is one of the answers, whatever its case and spaces.
pub fn accepts(answers: &Answers, guess: &str) -> bool {
    answers.hashes.contains(&hash(answers.salt, guess))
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
    fn a_guess_may_differ_in_case_and_spaces_only() {
        let answers = seal(["Glamdring", " ", "foe hammer"].into_iter(), *b"saltsalt");
        assert_eq!(answers.hashes.len(), 2);
        assert!(accepts(&answers, " GLAM dring\n") && accepts(&answers, "FoeHammer"));
        assert!(!accepts(&answers, "Orcrist") && !accepts(&answers, ""));
    }

    #[test]
    fn the_hash_is_frozen() {
        // printf saltsaltGLAMDRING | sha256sum
        assert_eq!(u64::from_be_bytes(hash(*b"saltsalt", "Glam dring")), 0x8970_2a16_b48e_8e27);
    }
}
