//! The envelope of links and saves: kind, version, payload and CRC-32, in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use errors::link::LinkError;

use super::bits::{BitReader, BitWriter};

/// The most characters that are read after the `#`, or from a file that stands in for a link.
pub const LONGEST_FRAGMENT: usize = 4_000_000;

/// The kind of every save. A link's kind is the number of its [`Screen`](super::Screen).
pub(crate) const SAVE_KIND: u8 = 0;

/// What a packed link has after its `#`. No plain route starts so, so a cut link is never one.
pub(super) const PREFIX: &str = "p/";

/// A value with a specified layout of bits, for a link or a save.
pub trait Pack: Sized {
    /// The newest layout, counted from 1. `unpack` reads every layout up to it.
    const VERSION: u8;

    /// The layout that `pack` writes. An older one lets a copy that is not yet updated read it.
    fn version(&self) -> u8 {
        Self::VERSION
    }

    fn pack(&self, bits: &mut BitWriter);

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError>;

    /// As a part of another payload: its version in 8 bits, and then itself.
    fn pack_versioned(&self, bits: &mut BitWriter) {
        bits.bits(self.version().into(), 8);
        self.pack(bits);
    }

    fn unpack_versioned(bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        match bits.bits(8)? as u8 {
            version if version <= Self::VERSION => Self::unpack(version, bits),
            _ => Err(LinkError::Newer),
        }
    }
}

/// A payload whose checksum is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    pub(crate) kind: u8,
    version: u8,
    payload: Vec<u8>,
}

impl Packed {
    pub(crate) fn new<T: Pack>(kind: u8, value: &T) -> Self {
        let mut bits = BitWriter::default();
        value.pack(&mut bits);
        Self { kind, version: value.version(), payload: bits.into_bytes() }
    }

    pub fn open<T: Pack>(&self) -> Result<T, LinkError> {
        if self.version > T::VERSION {
            return Err(LinkError::Newer);
        }
        let mut bits = BitReader::new(&self.payload);
        let value = T::unpack(self.version, &mut bits)?;
        bits.finish().map(|()| value)
    }

    pub(super) fn fragment(&self) -> String {
        ["#", PREFIX, &self.encode()].concat()
    }

    pub(crate) fn encode(&self) -> String {
        let mut bytes = [&[self.kind, self.version], &self.payload[..]].concat();
        bytes.extend(checksum(&bytes));
        let mut text = URL_SAFE_NO_PAD.encode(bytes);
        // Chat programs leave final punctuation out of a link.
        if text.ends_with(['-', '_']) {
            text.push('A');
        }
        text
    }

    pub(crate) fn decode(text: &str) -> Result<Self, LinkError> {
        if text.len() > LONGEST_FRAGMENT {
            return Err(LinkError::TooLong);
        }
        let text = text.strip_suffix('A').filter(|_| text.len() % 4 == 1).unwrap_or(text);
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| LinkError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((body @ [kind, version @ 1..=255, payload @ ..], sum))
                if *sum == checksum(body) =>
            {
                Ok(Self { kind: *kind, version: *version, payload: payload.to_vec() })
            }
            _ => Err(LinkError::Damaged),
        }
    }
}

/// CRC-32 as in zlib, lowest byte first.
pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

#[cfg(test)]
#[test]
fn the_checksum_is_the_standard_one() {
    assert_eq!(checksum(b"123456789"), 0xCBF4_3926_u32.to_le_bytes());
}
