//! Puzzles as they are sold, and as their owners paint them.

use glam::{Vec2, vec2};
use puzzles::StickerStyle;
use twisty::mask::Cell;
use twisty::painting::Scheme;
use twisty::{Mask, Painting, Position, PuzzleKind, Rotation};

use super::net::Net;
use super::palette::{BODY, Palette};
use super::plaids::plaids;
use super::skin::Skin;
use super::tile::Decal;
use crate::shapes::{Colour, Shape};

/// A mask's interchangeable stickers, in a colour that no cube has.
const GROUPED: Colour = Colour(0xcdb8f0);

const ARROWS: [(&str, &str); 4] =
    [("↑", "arrow up"), ("→", "arrow right"), ("↓", "arrow down"), ("←", "arrow left")];

/// Where a centre's number or arrow stands, and its size: alone, and beside a colour's symbol.
type Lettering = [(Vec2, f32); 2];

impl Skin {
    /// Plain colours, plaids or numbered centres. The palette is that of the same kind.
    pub fn standard(kind: PuzzleKind, palette: &Palette) -> Self {
        if kind.definition().stickers == StickerStyle::Plaids {
            return plaids(palette);
        }
        let solved = Painting::of(&Position::solved(kind), &Scheme::standard(kind));
        lettered(&solved, palette, [(Vec2::ZERO, 56.0), (vec2(30.0, -27.0), 32.0)])
    }

    /// Stickers as someone has painted them, place by place. Show it on the solved position.
    pub fn painted(painting: &Painting, palette: &Palette) -> Self {
        lettered(painting, palette, [(Vec2::ZERO, 64.0), (vec2(29.0, -26.0), 36.0)])
    }

    /// A mask, whose face `f` has the colour of the face to which `renaming` takes it.
    pub fn of_mask(mask: &Mask, palette: &Palette, renaming: Rotation) -> Self {
        let puzzle = mask.puzzle();
        let colour = |face: usize| Some(puzzle.rotations.face(renaming, face) as u8);
        Self::paint_by_class(puzzle.kind, mask.cells(), &|tile| match mask.cells()[tile.sticker] {
            Cell::Any => tile.ignored(),
            Cell::Colour(face) => tile.coloured(colour(face.into()), palette),
            Cell::Centre(centre) => {
                tile.coloured(colour(puzzle.stickers[usize::from(centre)].face), palette)
            }
            Cell::Group(group) => {
                let number = Shape::text(Vec2::ZERO, 60.0, group.to_string()).bold().fill(BODY);
                Decal {
                    shapes: vec![tile.filled(GROUPED), number],
                    label: format!("group {group}"),
                }
            }
        })
    }
}

fn lettered(painting: &Painting, palette: &Palette, lettering: Lettering) -> Skin {
    let glyphs = match painting.kind().definition().stickers {
        StickerStyle::Plaids => ARROWS,
        _ => ["1", "2", "3", "4"].map(|digit| (digit, digit)),
    };
    let (at, size) = lettering[usize::from(palette.symbols)];
    Skin::paint_by_class(painting.kind(), painting.colours(), &|tile| {
        let colour = painting.colours()[tile.sticker];
        let mut decal = tile.coloured(colour, palette);
        if let Some(colour) = colour.filter(|_| painting.takes_mark(tile.sticker)) {
            let (glyph, words) = glyphs[usize::from(painting.mark(tile.sticker))];
            let ink = palette.colours[usize::from(colour)].contrasting();
            decal.shapes.push(Shape::text(at, size, glyph).bold().fill(ink));
            decal.label = format!("{}, {words}", decal.label);
        }
        decal
    })
}

/// The labelled net of a position in its standard colours, as an SVG file.
pub fn net_svg(position: &Position) -> String {
    let kind = position.kind();
    let skin = Skin::standard(kind, &Palette::standard(kind));
    Net::new(position, &skin).picture().to_svg()
}
