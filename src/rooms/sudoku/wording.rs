//! The message as its sender wrote it, sealed so that only the solution opens it.

use sha2::{Digest, Sha256};

use crate::letters::plain;
use crate::{CELLS, Puzzle, Solution};

/// With this many blanks, a puzzle that does not say what it hides most likely hides nothing.
const RANDOM_BLANKS: usize = 40;

/// What a puzzle says about its message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Wording {
    /// The blanks' letters are all that is known.
    #[default]
    Letters,
    NoMessage,
    Sealed(Vec<u8>),
}

/// What a player is shown at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Message(String),
    /// Letters that are probably random.
    Doubtful(String),
    NoMessage,
}

impl Wording {
    /// Four for each of the characters that a message may have.
    pub(crate) const MOST_BYTES: usize = 4000;

    #[cfg(feature = "search")]
    pub(crate) fn of(message: &str, letters: &str, solution: &Solution) -> Self {
        match message.trim() {
            _ if plain(message).is_empty() => Self::NoMessage,
            message if message == letters && solution.blanks.len() < RANDOM_BLANKS => Self::Letters,
            message => Self::Sealed(masked(message.as_bytes(), solution)),
        }
    }
}

impl Puzzle {
    pub fn ending(&self, solution: &Solution) -> Ending {
        let letters = solution.letters(self.order, &self.alphabet);
        match &self.wording {
            Wording::NoMessage => Ending::NoMessage,
            Wording::Letters if solution.blanks.len() >= RANDOM_BLANKS => Ending::Doubtful(letters),
            Wording::Letters => Ending::Message(letters),
            Wording::Sealed(bytes) => {
                // If the net or the key was edited, the blanks have the last word.
                let opened = String::from_utf8(masked(bytes, solution)).ok();
                Ending::Message(
                    opened.filter(|text| plain(text) == plain(&letters)).unwrap_or(letters),
                )
            }
        }
    }
}

/// Doing this twice undoes it.
fn masked(bytes: &[u8], solution: &Solution) -> Vec<u8> {
    let cells: [u8; CELLS] = std::array::from_fn(|cell| {
        2 * solution.numbers[cell] + u8::from(solution.blanks.contains(cell))
    });
    let stream = (0..=u8::MAX)
        .flat_map(|block| Sha256::new().chain_update(cells).chain_update([block]).finalize());
    bytes.iter().zip(stream).map(|(byte, mask)| byte ^ mask).collect()
}
