//! A puzzle's colours, their names, and the presets.

use glam::Vec2;
use puzzles::colours::NAMED;
use twisty::PuzzleKind;

use super::symbol::{self, symbol};
use crate::shapes::{Colour, Picture, Shape};

/// The plastic under the stickers.
pub const BODY: Colour = Colour(0x1b1b20);
/// A sticker that has not been painted: unlike any colour of any preset.
pub const UNPAINTED: Colour = Colour(0x565760);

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
    /// Each colour's red, green and blue.
    pub fn channels(&self) -> Vec<[u8; 3]> {
        self.colours
            .iter()
            .map(|colour| [16, 8, 0].map(|shift| (colour.0 >> shift) as u8))
            .collect()
    }

    pub fn standard(kind: PuzzleKind) -> Self {
        Self::presets(kind).swap_remove(0).palette
    }

    /// The standard palette, then the others.
    pub fn presets(kind: PuzzleKind) -> Vec<Preset> {
        let preset = |preset: &puzzles::colours::Preset| {
            let colours = preset.colours.iter().copied().map(Colour).collect();
            Preset { name: preset.name, palette: Self { colours, symbols: preset.symbols } }
        };
        kind.definition().appearance.presets.iter().map(preset).collect()
    }

    /// Where each colour of an earlier palette is in this one: the same colour, or else one of the
    /// same name, or else the one that was put in its place.
    pub fn places_of(&self, earlier: &Self) -> Vec<usize> {
        let tests: [&dyn Fn(usize, usize) -> bool; 4] = [
            &|old, new| earlier.colours[old] == self.colours[new],
            &|old, new| earlier.name(old) == self.name(new),
            &|old, new| old == new,
            &|_, _| true,
        ];
        let count = self.colours.len();
        let mut places = vec![None; count];
        for (is_match, old) in tests.iter().flat_map(|test| (0..count).map(move |old| (test, old)))
        {
            let is_free = |&new: &usize| !places.contains(&Some(new));
            places[old] =
                places[old].or((0..count).filter(is_free).find(|&new| is_match(old, new)));
        }
        places.into_iter().flatten().collect()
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
        let mut shapes = vec![sticker.fill(self.colours[index]).stroke(BODY, 1.5)];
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
    fn a_colour_is_found_again_in_every_other_preset_and_after_an_edit() {
        for presets in PuzzleKind::ALL.map(Palette::presets) {
            for Preset { palette: earlier, .. } in &presets {
                for Preset { palette, .. } in &presets {
                    let places = palette.places_of(earlier).into_iter();
                    assert_eq!(
                        places.map(|at| palette.name(at)).collect::<Vec<_>>(),
                        names(earlier)
                    );
                }
            }
        }
        let mut japanese = Palette::presets(PuzzleKind::Cube3).swap_remove(2).palette;
        japanese.colours[0] = Colour::BLACK;
        assert_eq!(japanese.places_of(&Palette::standard(PuzzleKind::Cube3)), [0, 1, 2, 5, 4, 3]);
    }

    #[test]
    fn edited_colours_are_renamed_and_kept_apart() {
        let colours = [0x000000, 0xff0000, 0xee1010, 0x0000ff].map(Colour).to_vec();
        assert_eq!(names(&Palette { colours, symbols: false }), ["black", "red", "red 2", "blue"]);
    }
}
