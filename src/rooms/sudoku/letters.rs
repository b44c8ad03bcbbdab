//! Which characters of a text are letters, and when two texts say the same.

use unicode_normalization::char::is_combining_mark;

/// Letters with a stroke or a join, which Unicode does not take apart.
const JOINED: [(char, &str); 5] = [('Ø', "O"), ('Ł', "L"), ('Đ', "D"), ('Æ', "AE"), ('Œ', "OE")];

/// A text with its accents joined to their letters or, if `is_apart`, with everything taken apart.
pub(crate) fn normalised(text: &str, is_apart: bool) -> String {
    cfg_select! {
        // The browser has Unicode's tables already.
        target_arch = "wasm32" => {
            js_sys::JsString::from(text).normalize(if is_apart { "NFKD" } else { "NFC" }).into()
        }
        _ => {
            use unicode_normalization::UnicodeNormalization;
            if is_apart { text.nfkd().collect() } else { text.nfc().collect() }
        }
    }
}

/// A cube holds letters, digits and the marks of scripts such as Thai, but no part of an emoji.
pub(crate) fn is_letter(character: char) -> bool {
    let is_of_emoji = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}');
    character.is_alphanumeric()
        || is_combining_mark(character) && !is_of_emoji && !is_accent(character)
}

fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// The capital of a letter, unless that takes two letters, as for ß.
pub(crate) fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

/// A letter without its accent, if that leaves one letter.
pub(crate) fn unaccented(letter: char) -> char {
    match normalised(&plain(&letter.to_string()), false).chars().collect::<Vec<_>>()[..] {
        [bare] => bare,
        _ => letter,
    }
}

/// A text without case, accents, spaces or punctuation. Answers are hashed so, so it never changes.
pub(crate) fn plain(text: &str) -> String {
    let text = normalised(text, true);
    let capitals =
        text.chars().filter(|&character| is_letter(character)).flat_map(char::to_uppercase);
    JOINED
        .iter()
        .fold(capitals.collect(), |text: String, (joined, parts)| text.replace(*joined, parts))
}

/// A text's letters as capitals, each with its place among the text's characters.
#[cfg(feature = "search")]
pub(crate) fn letters(text: &str) -> Vec<(usize, char)> {
    let mut letters: Vec<(usize, char)> = Vec::new();
    for (place, character) in text.chars().enumerate() {
        // An accent may be typed apart from its letter.
        if let Some((_, last)) = letters.last_mut()
            && let Some(whole) = unicode_normalization::char::compose(*last, character)
        {
            *last = whole;
        } else if is_letter(character) {
            letters.push((place, capital(character)));
        }
    }
    letters
}
