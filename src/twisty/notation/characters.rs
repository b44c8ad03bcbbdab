//! The many ways in which keyboards and word processors write the same mark.

/// `i` is the inverse in the booklet that comes with a Rubik's Cube.
pub(super) fn is_prime(character: char) -> bool {
    matches!(character, '\'' | '’' | '′' | '‘' | 'ʼ' | '`' | '´' | 'ʹ' | '＇' | 'i')
}

pub(super) fn is_minus(character: char) -> bool {
    matches!(character, '-' | '−' | '‐' | '‑')
}

/// White space, and the invisible marks that pasted text brings along.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

pub(super) fn digit(character: char) -> Option<u32> {
    match character {
        '²' => Some(2),
        '³' => Some(3),
        _ => character.to_digit(10),
    }
}
