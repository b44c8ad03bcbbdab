//! Users' text files, in the encodings that editors and spreadsheets save.

use errors::file::FileError;
use yore::code_pages::CP1252;

/// Reads UTF-8, UTF-16 or Windows-1252. The text has no byte order mark, and `\n` ends its lines.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(FileError::Workbook),
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8(bytes.to_vec()).ok(),
        _ => Some(
            String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| CP1252.decode(bytes).into_owned()),
        ),
    };
    let text = text.filter(|text| text.bytes().all(|byte| byte > 8)).ok_or(FileError::Binary)?;
    // Old Windows programs end a file with Ctrl+Z, and joined files keep their marks.
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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
