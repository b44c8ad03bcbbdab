//! Users' text files, in the encodings that editors and spreadsheets save.

use errors::file::FileError;

/// What Windows-1252 has from 0x80 to 0x9F. The rest of it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Reads UTF-8, UTF-16 or Windows-1252. The text has no byte order mark, and `\n` ends its lines.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(FileError::Workbook),
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => decode_utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => decode_utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().map(|&byte| decode_windows_1252(byte)).collect(),
        },
    };
    // Old Windows programs end a file with Ctrl+Z.
    let mut text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "").into_bytes();
    let (mut previous, mut is_binary) = (0, false);
    // By bytes and in place, since the page's thread does this to files of megabytes.
    text.retain_mut(|byte| {
        is_binary |= *byte <= 8;
        let is_second_half = std::mem::replace(&mut previous, *byte) == b'\r' && *byte == b'\n';
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !is_second_half
    });
    String::from_utf8(text).ok().filter(|_| !is_binary).ok_or(FileError::Binary)
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, FileError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(FileError::Binary) };
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    characters.map(|character| character.map_err(|_| FileError::Binary)).collect()
}

fn decode_windows_1252(byte: u8) -> char {
    WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        for file in [
            "R’ é\nU\n".into(),
            "\u{feff}R’ é\r\nU\r\n\u{1a}".into(),
            b"R\x92 \xe9\rU\r".to_vec(),
            utf16("\u{feff}R’ é\r\nU\r\n", u16::to_le_bytes),
            utf16("\u{feff}R’ é\nU\n", u16::to_be_bytes),
            utf16("R’ é\nU\n", u16::to_le_bytes),
            utf16("R’ é\nU\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode_text(&file).as_deref(), Ok("R’ é\nU\n"), "{file:?}");
        }
    }

    #[test]
    fn other_files_are_named() {
        assert_eq!(decode_text(b"PK\x03\x04sheet"), Err(FileError::Workbook));
        assert_eq!(decode_text(b"\x89PNG\r\n\x1a\n\0\0"), Err(FileError::Binary));
        assert_eq!(decode_text(b"\xff\xfeR"), Err(FileError::Binary));
    }
}
