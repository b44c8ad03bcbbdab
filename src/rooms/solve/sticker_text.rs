//! The sticker string of any puzzle, whether it has colours or plaids.

use errors::Report;
use puzzles::StickerStyle;
use twisty::painting::Scheme;
use twisty::stickers::{self, Stickers};
use twisty::{Painting, Position, PuzzleKind};

fn has_plaids(kind: PuzzleKind) -> bool {
    kind.definition().stickers == StickerStyle::Plaids
}

/// The painting may still be impossible.
pub fn read_stickers(kind: PuzzleKind, text: &str) -> Result<Stickers, Report> {
    if !has_plaids(kind) {
        return Ok(stickers::read(kind, text)?);
    }
    let position = plaid::read(text)?;
    let symbols = position.puzzle().faces.iter().flat_map(|face| face.name.chars()).collect();
    Ok(Stickers { painting: Painting::of(&position, &Scheme::standard(kind)), symbols, note: None })
}

pub fn sticker_string(position: &Position) -> String {
    if has_plaids(position.kind()) { plaid::letters(position) } else { stickers::write(position) }
}
