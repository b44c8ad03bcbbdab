//! Fixed colours, and the few that follow the page's theme.

/// An sRGB colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const BLACK: Self = Self(0x16161a);
    pub const WHITE: Self = Self(0xffffff);

    /// Reads `#rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        digits.chars().try_fold(0, |sum, digit| Some(sum << 4 | digit.to_digit(16)?)).map(Self)
    }

    /// Writes `#rrggbb`.
    pub fn hex(self) -> String {
        format!("#{:06x}", self.0)
    }

    /// This colour moved a share (0 to 1) of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.channels(), other.channels());
        Self((0..3).fold(0, |sum, channel| {
            sum << 8 | (from[channel] + (to[channel] - from[channel]) * share + 0.5) as u32
        }))
    }

    /// Black or white: whichever is easier to read on this colour.
    pub fn contrasting(self) -> Self {
        // Squaring is near enough to sRGB's curve for a choice between two.
        let [red, green, blue] = self.channels().map(|level| (level / 255.0) * (level / 255.0));
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.23 { Self::BLACK } else { Self::WHITE }
    }

    fn channels(self) -> [f32; 3] {
        [16, 8, 0].map(|shift| f32::from((self.0 >> shift) as u8))
    }
}

/// Where a picture is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// In the page, with its stylesheet and its light or dark theme.
    Screen,
    /// On its own, dark on white.
    File,
}

/// What fills or strokes a shape. The named paints follow the theme on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    None,
    Fixed(Colour),
    /// Text.
    Ink,
    /// Lesser text.
    Muted,
    /// Grid lines and borders.
    Rule,
    /// The surface under the picture.
    Paper,
    /// Whatever is chosen or current.
    Accent,
    /// Whatever is wrong.
    Danger,
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Fixed(colour)
    }
}

impl Paint {
    pub(super) fn value(self, medium: Medium) -> String {
        let (variable, printed) = match self {
            Self::None => return "none".to_owned(),
            Self::Fixed(colour) => return colour.hex(),
            Self::Ink => ("var(--ink)", Colour::BLACK),
            Self::Muted => ("var(--muted)", Colour(0x5f5c57)),
            Self::Rule => ("var(--rule)", Colour(0xc9c5bd)),
            Self::Paper => ("var(--paper)", Colour::WHITE),
            Self::Accent => ("var(--accent)", Colour(0x1f56c4)),
            Self::Danger => ("var(--danger)", Colour(0xb3261e)),
        };
        match medium {
            Medium::Screen => variable.to_owned(),
            Medium::File => printed.hex(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hex_text_is_read_back_and_nothing_else_is_read() {
        assert_eq!(Colour::from_hex("#00A1ff").map(Colour::hex).as_deref(), Some("#00a1ff"));
        for text in ["00a1ff", "#0af", "#+0a1ff", "#00a1fg", "#00a1ff0", "#ééé"] {
            assert_eq!(Colour::from_hex(text), None);
        }
    }

    #[test]
    fn text_is_dark_on_yellow_and_light_on_blue() {
        assert_eq!(Colour(0xffd500).contrasting(), Colour::BLACK);
        assert_eq!(Colour(0x0046ad).contrasting(), Colour::WHITE);
    }
}
