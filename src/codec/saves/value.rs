//! One value as the text that a browser keeps.

use crate::link::{BitReader, BitWriter, LinkError, Pack, Packed, SAVE_KIND};

/// The text in a box, whether or not it can be read yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed(pub String);

impl Pack for Typed {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.text(&self.0);
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        bits.text().map(Self)
    }
}

/// A value as the text that is kept in the browser's storage.
pub fn encode<T: Pack>(value: &T) -> String {
    Packed::new(SAVE_KIND, value).encode()
}

/// The value that [`encode`] wrote.
pub fn decode<T: Pack>(text: &str) -> Result<T, LinkError> {
    envelope(text)?.open()
}

pub(super) fn envelope(text: &str) -> Result<Packed, LinkError> {
    let packed = Packed::decode(text)?;
    if packed.kind == SAVE_KIND { Ok(packed) } else { Err(LinkError::Damaged) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_frozen() {
        let title = Typed("cube".to_owned());
        assert_eq!(encode(&title), "AAEEY3ViZb_ECrI");
        assert_eq!(decode("AAEEY3ViZb_ECrI"), Ok(title));
        assert_eq!(decode::<Typed>("{}"), Err(LinkError::Damaged));
    }
}
