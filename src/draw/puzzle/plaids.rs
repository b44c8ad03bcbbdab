//! Plaid stickers, and two other ways to paint the cube that wears them.

use glam::{Vec2, vec2};
use plaid::Hue;
use twisty::Rotation;

use super::palette::Palette;
use super::skin::Skin;
use super::tile::{Decal, Tile};
use crate::shapes::{Colour, Shape};

/// Where each square of a plaid starts, in squares from its top left.
pub const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plaids,
    /// The ordinary cube's colours, with an arrow on each centre.
    Colours,
    /// Plaids, with the ordinary colour in the middle of each.
    Both,
}

impl Look {
    pub const ALL: [Self; 3] = [Self::Plaids, Self::Colours, Self::Both];
}

/// The Tartan's stickers, from its own four colours and the ordinary cube's six.
pub fn skin(look: Look, hues: &Palette, faces: &Palette) -> Skin {
    Skin::paint(plaid::puzzle().kind, &|tile| {
        let (colour, is_centre) = (faces.colours[tile.face], tile.sticker % 9 == 4);
        let mut decal = match look {
            Look::Colours => tile.coloured(Some(tile.face as u8), faces),
            _ => home_plaid(tile, hues),
        };
        if look == Look::Both {
            let radius = if hues.symbols { 15.0 } else { 23.0 };
            decal
                .shapes
                .push(Shape::circle(Vec2::ZERO, radius).fill(colour).stroke(Colour::BLACK, 4.0));
            decal.shapes.extend(faces.symbol(tile.face, 0.55 * radius).filter(|_| !is_centre));
            decal.shapes.extend(is_centre.then(|| arrow(0.5 * radius, colour)));
            decal.label = format!("{}, {}", decal.label, faces.description(tile.face));
        } else if look == Look::Colours && is_centre {
            decal.shapes.truncate(1);
            decal.shapes.push(arrow(24.0, colour));
        }
        decal
    })
}

/// The Tartan as its authors made it.
pub fn plaids(hues: &Palette) -> Skin {
    Skin::paint(plaid::puzzle().kind, &|tile| home_plaid(tile, hues))
}

/// Any colours on the squares, place by place. Show it on the solved position.
pub fn painted(squares: &[Option<Hue>], hues: &Palette) -> Skin {
    Skin::paint(plaid::puzzle().kind, &|tile| {
        plaid_decal(tile, squares.as_chunks().0[tile.sticker], hues)
    })
}

fn home_plaid(tile: &Tile, hues: &Palette) -> Decal {
    plaid_decal(tile, plaid::plaid(Rotation::IDENTITY, tile.face).map(Some), hues)
}

/// A facelet with some or all of its squares coloured.
fn plaid_decal(tile: &Tile, squares: [Option<Hue>; 4], hues: &Palette) -> Decal {
    let mut decal = Decal::default();
    if squares.contains(&None) {
        decal.shapes = tile.coloured(None, hues).shapes;
    }
    for (corner, hue) in squares.into_iter().enumerate() {
        decal.label.extend([hue.map_or('?', Hue::letter), ' ']);
        let Some(hue) = hue else { continue };
        decal.shapes.push(tile.quarter(corner).fill(hues.colours[hue as usize]));
        let middle = (CORNERS[corner] - 0.5) * 47.0;
        decal.shapes.extend(hues.symbols.then(|| letter(hue, middle, 30.0, hues)));
    }
    decal.label.pop();
    decal
}

/// An arrow that points up its sticker.
fn arrow(size: f32, background: Colour) -> Shape {
    let half = [vec2(0.0, -1.25), vec2(1.0, 0.0), vec2(0.36, 0.0), vec2(0.36, 1.15)];
    let mirrored = half[1..].iter().rev().map(|point| vec2(-point.x, point.y));
    let outline: Vec<Vec2> = half.into_iter().chain(mirrored).map(|point| point * size).collect();
    Shape::rounded(&outline, size / 8.0).fill(background.contrasting())
}

/// A colour's letter, to be read on that colour.
pub fn letter(hue: Hue, at: Vec2, size: f32, hues: &Palette) -> Shape {
    Shape::text(at, size, hue.letter()).bold().fill(hues.colours[hue as usize].contrasting())
}
