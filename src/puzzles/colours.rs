//! The colours of stickers, as `0xRRGGBB`.

pub(crate) const WHITE: u32 = 0xf7f6f1;
pub(crate) const RED: u32 = 0xdc3032;
pub(crate) const GREEN: u32 = 0x1fa855;
pub(crate) const YELLOW: u32 = 0xffd833;
pub(crate) const ORANGE: u32 = 0xff8a1e;
pub(crate) const BLUE: u32 = 0x2468dc;
pub(crate) const PURPLE: u32 = 0x8a46cc;
pub(crate) const CREAM: u32 = 0xf5e6ab;
pub(crate) const PINK: u32 = 0xf98fc8;
pub(crate) const LIGHT_GREEN: u32 = 0x94de3e;
pub(crate) const LIGHT_BLUE: u32 = 0x82d2f7;
pub(crate) const GREY: u32 = 0x989ba3;
pub(crate) const DARK_GREEN: u32 = 0x127a40;
pub(crate) const DARK_BLUE: u32 = 0x2343b5;

/// The colours that have names. Any other takes the name of the nearest.
pub const NAMED: [(u32, &str); 17] = [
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
pub(crate) const CLEAR_RED: u32 = 0xc4341c;
pub(crate) const CLEAR_GREEN: u32 = 0x1cb88a;
pub(crate) const CLEAR_YELLOW: u32 = 0xf5e842;
pub(crate) const CLEAR_ORANGE: u32 = 0xee9f14;
pub(crate) const CLEAR_BLUE: u32 = 0x0862c8;

/// A colour for each face, or for each of the four in a plaid.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub colours: &'static [u32],
    /// Whether each colour also carries a symbol.
    pub symbols: bool,
}

impl Preset {
    pub(crate) const fn named(name: &'static str, colours: &'static [u32]) -> Self {
        Self { name, colours, symbols: false }
    }

    pub(crate) const fn colour_blind(colours: &'static [u32]) -> Self {
        Self { name: "Colour-blind", colours, symbols: true }
    }
}
