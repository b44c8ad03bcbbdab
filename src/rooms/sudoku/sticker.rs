//! What one sticker shows.

/// A blank, or a number turned by some quarter turns clockwise.
///
/// Two stickers are equal when they look the same: an upside-down 6 is kept as an upright 9, and
/// so on. A sticker therefore cannot give away more than its picture does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Eq)]
pub struct Sticker {
    number: u8,
    spin: u8,
}

impl Sticker {
    pub const BLANK: Self = Self { number: 0, spin: 0 };

    /// A number from 1 to 16, or 0 for a blank.
    #[inline]
    pub fn new(number: u8, spin: u8) -> Self {
        debug_assert!(number <= 16);
        match (number, spin % 4) {
            (0, _) => Self::BLANK,
            (6 | 9, spin @ 2..) => Self { number: 15 - number, spin: spin - 2 },
            (8, spin) => Self { number, spin: spin % 2 },
            (_, spin) => Self { number, spin },
        }
    }

    /// The number, or 0 for a blank. A 6 may prove to be a 9 once it has been turned.
    #[inline]
    pub fn number(self) -> u8 {
        self.number
    }

    /// Quarter turns clockwise from upright.
    #[inline]
    pub fn spin(self) -> u8 {
        self.spin
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        self.number == 0
    }

    /// Whether the sticker also reads as a number when it is upside down.
    pub fn is_ambiguous(self) -> bool {
        matches!(self.number, 6 | 8 | 9)
    }

    #[inline]
    #[must_use]
    pub fn turned(self, quarter_turns: u8) -> Self {
        Self::new(self.number, self.spin + quarter_turns)
    }

    /// The picture in words.
    pub fn describe(self) -> String {
        let way = ["upright", "top to the right", "upside down", "top to the left"];
        match self.number {
            0 => "blank".to_owned(),
            number => format!("{number}, {}", way[usize::from(self.spin)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_six_eight_and_nine_have_two_spellings() {
        assert_eq!(Sticker::new(6, 2), Sticker::new(9, 0));
        assert_eq!(Sticker::new(9, 3), Sticker::new(6, 1));
        assert_eq!(Sticker::new(8, 3), Sticker::new(8, 1));
        assert_ne!(Sticker::new(11, 2), Sticker::new(11, 0));
        assert_ne!(Sticker::new(1, 2), Sticker::new(1, 0));
    }
}
