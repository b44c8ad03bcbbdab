//! Moves as they are typed, which must not be a sticker string.

use crate::notation::{self, Dialect, Sequence};
use crate::{PuzzleKind, TextError, stickers};

pub fn resembles_stickers(kind: PuzzleKind, text: &str) -> bool {
    let is_plaid = || text.matches(['G', 'g']).count() >= 30 && !text.contains(['/', '\'']);
    text.len() <= notation::MAX_TEXT_BYTES
        && (stickers::resembles_stickers(kind, text) || (kind == PuzzleKind::Tartan && is_plaid()))
}

/// Reads moves, but not a sticker string that happens to be made of their letters.
pub fn read_moves(kind: PuzzleKind, text: &str, dialect: Dialect) -> Result<Sequence, TextError> {
    if resembles_stickers(kind, text) {
        let cause = "This looks like a sticker string, not like moves. If it is moves, put it \
            in brackets: ( ... ).";
        return Err(TextError::new(text, 0..text.len(), cause));
    }
    notation::parse(kind, text, dialect)
}
