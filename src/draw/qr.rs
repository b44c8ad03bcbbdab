//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The dark modules of a code, one unit each, inside its margin.
pub struct Code {
    /// The side of the whole square.
    pub size: i32,
    /// SVG path data, to be filled.
    pub path: String,
}

/// The code of a text, unless it is too long for one (about 2,900 characters).
pub fn code(text: &str) -> Option<Code> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let mut x = 0;
        while x < code.size() {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count() as i32;
            if run > 0 {
                path += &format!("M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
            x += run + 1;
        }
    }
    Some(Code { size: code.size() + 2 * QUIET_ZONE, path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_starts_with_its_finder_pattern_inside_the_margin() {
        let code = code("cube").unwrap();
        assert_eq!(code.size, 21 + 8);
        assert!(code.path.starts_with("M4 4h7v1h-7z"));
    }

    #[test]
    fn a_long_link_has_no_code() {
        assert!(code(&"x".repeat(3_000)).is_none());
    }
}
