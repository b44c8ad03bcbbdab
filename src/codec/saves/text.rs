//! Users' text files, in the encodings that editors and spreadsheets save.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use errors::file::FileError;

/// Reads UTF-8, UTF-16 or Windows-1252. The text has no byte order mark, and `\n` ends its lines.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    let unless_marked = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(FileError::Workbook),
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, _, is_malformed) = unless_marked.decode(bytes);
    if is_malformed || text.bytes().any(|byte| byte <= 8) {
        return Err(FileError::Binary);
    }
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
