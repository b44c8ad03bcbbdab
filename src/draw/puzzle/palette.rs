//! A puzzle's colours, their names, and the presets.

use glam::Vec2;
use twisty::PuzzleKind;

use super::symbol::{self, symbol};
use crate::shapes::{Colour, Picture, Shape};

const WHITE: u32 = 0xf7f6f1;
const RED: u32 = 0xdc3032;
const GREEN: u32 = 0x1fa855;
const YELLOW: u32 = 0xffd833;
const ORANGE: u32 = 0xff8a1e;
const BLUE: u32 = 0x2468dc;
const PURPLE: u32 = 0x8a46cc;
const CREAM: u32 = 0xf5e6ab;
const PINK: u32 = 0xf98fc8;
const LIGHT_GREEN: u32 = 0x94de3e;
const LIGHT_BLUE: u32 = 0x82d2f7;
const GREY: u32 = 0x989ba3;
const DARK_GREEN: u32 = 0x127a40;
const DARK_BLUE: u32 = 0x2343b5;

/// The colours that have names. Any other takes the name of the nearest.
const NAMED: [(u32, &str); 17] = [
    (WHITE, "white"),
    (RED, "red"),
    (GREEN, "green"),
    (YELLOW, "yellow"),
    (ORANGE, "orange"),
    (BLUE, "blue"),
    (PURPLE, "purple"),
    (CREAM, "cream"),
    (PINK, "pink"),
    (LIGHT_GREEN, "light green"),
    (LIGHT_BLUE, "light blue"),
    (GREY, "grey"),
    (DARK_GREEN, "dark green"),
    (DARK_BLUE, "dark blue"),
    (0x202020, "black"),
    (0x845228, "brown"),
    (0x20d0d0, "turquoise"),
];

/// Colours whose lightness differs too, after Masataka Okabe and Kei Ito's colour-blind set.
const CLEAR_RED: u32 = 0xc4341c;
const CLEAR_GREEN: u32 = 0x1cb88a;
const CLEAR_YELLOW: u32 = 0xf5e842;
const CLEAR_ORANGE: u32 = 0xee9f14;
const CLEAR_BLUE: u32 = 0x0862c8;

/// A ready-made palette.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    pub palette: Palette,
}

/// Colour `i` is that of face `i` on the solved puzzle. The Tartan's four are its [`plaid::Hue`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    pub colours: Vec<Colour>,
    /// Whether each colour also carries its symbol, or on the Tartan its letter.
    pub symbols: bool,
}

impl Palette {
    pub fn standard(kind: PuzzleKind) -> Self {
        Self::presets(kind).swap_remove(0).palette
    }

    /// The standard palette, then the others.
    pub fn presets(kind: PuzzleKind) -> Vec<Preset> {
        const MEGAMINX: &[u32] = &[
            WHITE,
            DARK_GREEN,
            RED,
            DARK_BLUE,
            YELLOW,
            PURPLE,
            CREAM,
            PINK,
            LIGHT_GREEN,
            ORANGE,
            LIGHT_BLUE,
            GREY,
        ];
        const COLOUR_BLIND: &str = "Colour-blind";
        let presets: &[(&str, &[u32])] = match kind {
            PuzzleKind::Pyraminx => &[
                ("Standard", &[GREEN, RED, BLUE, YELLOW]),
                (COLOUR_BLIND, &[CLEAR_GREEN, CLEAR_RED, CLEAR_BLUE, CLEAR_YELLOW]),
            ],
            PuzzleKind::Megaminx => &[("Standard", MEGAMINX), (COLOUR_BLIND, MEGAMINX)],
            PuzzleKind::Tartan => &[
                ("Standard", &[BLUE, GREEN, RED, YELLOW]),
                (COLOUR_BLIND, &[CLEAR_BLUE, CLEAR_GREEN, CLEAR_RED, CLEAR_YELLOW]),
            ],
            _ => &[
                ("Standard", &[WHITE, RED, GREEN, YELLOW, ORANGE, BLUE]),
                ("Yellow on top", &[YELLOW, RED, BLUE, WHITE, ORANGE, GREEN]),
                ("Japanese", &[WHITE, RED, GREEN, BLUE, ORANGE, YELLOW]),
                (
                    COLOUR_BLIND,
                    &[WHITE, CLEAR_RED, CLEAR_GREEN, CLEAR_YELLOW, CLEAR_ORANGE, CLEAR_BLUE],
                ),
            ],
        };
        let preset = |&(name, colours): &(&'static str, &[u32])| {
            let colours = colours.iter().copied().map(Colour).collect();
            Preset { name, palette: Self { colours, symbols: name == COLOUR_BLIND } }
        };
        presets.iter().map(preset).collect()
    }

    /// A colour in words, such as "light green". No two in a palette have the same name.
    pub fn name(&self, index: usize) -> String {
        let names: Vec<&str> = self.colours.iter().map(|&colour| nearest_name(colour)).collect();
        // "Dark green" is just "green" where it is the only green.
        let plain = |name: &'static str| name.trim_start_matches("dark ");
        let alone = names.iter().filter(|name| name.ends_with(plain(names[index]))).count() == 1;
        let name = if alone { plain(names[index]) } else { names[index] };
        match names[..index].iter().filter(|&&earlier| earlier == names[index]).count() {
            0 => name.to_owned(),
            earlier => format!("{name} {}", earlier + 1),
        }
    }

    /// The name, and the symbol's if symbols are shown: "red (triangle)".
    pub fn description(&self, index: usize) -> String {
        let name = self.name(index);
        if self.symbols { format!("{name} ({})", symbol::NAMES[index]) } else { name }
    }

    /// The colour's symbol round the origin, if symbols are shown.
    pub fn symbol(&self, index: usize, size: f32) -> Option<Shape> {
        self.symbols.then(|| symbol(index, size, self.colours[index].contrasting()))
    }

    /// One sticker of a colour, for a button or a key.
    pub fn swatch(&self, index: usize) -> Picture {
        let (corner, size) = (Vec2::splat(-20.0), Vec2::splat(40.0));
        let sticker = Shape::rectangle(corner + 1.0, size - 2.0, 9.0);
        let mut shapes = vec![sticker.fill(self.colours[index]).stroke(super::BODY, 1.5)];
        shapes.extend(self.symbol(index, 10.0));
        Picture::new(corner, size, self.description(index), shapes)
    }
}

fn nearest_name(colour: Colour) -> &'static str {
    let distance = |&&(named, _): &&(u32, &str)| -> u32 {
        let gap =
            |shift: u32| u32::from(((named >> shift) as u8).abs_diff((colour.0 >> shift) as u8));
        [(16, 2), (8, 3), (0, 1)].map(|(shift, weight)| weight * gap(shift).pow(2)).iter().sum()
    };
    NAMED.iter().min_by_key(distance).map_or("", |named| named.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(palette: &Palette) -> Vec<String> {
        (0..palette.colours.len()).map(|index| palette.name(index)).collect()
    }

    #[test]
    fn presets_have_the_names_that_people_use() {
        let presets = Palette::presets(PuzzleKind::Cube3);
        let standard = ["white", "red", "green", "yellow", "orange", "blue"];
        assert_eq!(names(&presets[0].palette), standard);
        assert_eq!(names(&presets[3].palette), standard);
        let megaminx = names(&Palette::standard(PuzzleKind::Megaminx));
        assert_eq!([&megaminx[1], &megaminx[8]], ["dark green", "light green"]);
    }

    #[test]
    fn edited_colours_are_renamed_and_kept_apart() {
        let colours = [0x000000, 0xff0000, 0xee1010, 0x0000ff].map(Colour).to_vec();
        assert_eq!(names(&Palette { colours, symbols: false }), ["black", "red", "red 2", "blue"]);
    }
}
