//! What people write among their moves that is no move: labels, lengths and names.

use super::characters::is_blank;

/// The units of a length, each before any that it starts with.
const UNITS: [&str; 19] = [
    "htm", "qtm", "stm", "etm", "ftm", "atm", "obtm", "btm", "moves", "move", "turns", "turn",
    "sq", "f", "q", "h", "s", "m", "",
];

/// Comments with one of these words come from fewest-moves solving.
const FEWEST_MOVES_WORDS: [&str; 9] =
    ["inverse", "inv", "niss", "normal", "premove", "premoves", "eo", "dr", "htr"];

fn after_digits(text: &str) -> Option<&str> {
    text.strip_prefix(|first: char| first.is_ascii_digit())
        .map(|rest| rest.trim_start_matches(|next: char| next.is_ascii_digit()))
}

/// The size of the label with which a list numbers a scramble: `12.`, `3)`, or an extra's `E1.`.
pub fn label_size(text: &str) -> usize {
    let label = text.trim_start_matches(is_blank);
    let number = label.strip_prefix(['E', '#']).unwrap_or(label);
    let rest = after_digits(number).and_then(|rest| rest.strip_prefix(['.', ')', ':']));
    rest.filter(|rest| rest.starts_with(is_blank)).map_or(0, |rest| text.len() - rest.len())
}

/// A length in brackets, such as `(19f)`, `(3 HTM)`, `(4q*, 3f)` or a running count, `(3/15)`.
pub(super) struct Length<'text> {
    /// With its brackets.
    pub(super) text: &'text str,
    pub(super) inside: &'text str,
}

impl<'text> Length<'text> {
    /// The length with which a text starts.
    pub(super) fn at(text: &'text str) -> Option<Self> {
        let close = if text.starts_with('(') { ')' } else { ']' };
        let mut rest = text.strip_prefix(['(', '['])?;
        loop {
            rest = after_digits(rest.trim_start_matches(' '))?.trim_start_matches(' ');
            // One capital after a number is a layer's turn.
            let is_unit = |unit: &&str| match rest.get(..unit.len()) {
                Some(start) => {
                    start == *unit || (unit.len() > 2 && start.eq_ignore_ascii_case(unit))
                }
                None => false,
            };
            rest = rest[UNITS.into_iter().find(is_unit)?.len()..].trim_start_matches(['*', ' ']);
            if let Some(after) = rest.strip_prefix(close) {
                let text = &text[..text.len() - after.len()];
                return Some(Self { text, inside: &text[1..text.len() - 1] });
            }
            rest = rest.strip_prefix([',', '/', ';', '+', '-'])?;
        }
    }

    /// The `n` of `(nf)` or `(m-nf)`, which also spell a wide move.
    pub(super) fn as_wide_move(&self) -> Option<i64> {
        self.inside.strip_suffix('f')?.rsplit(['-', ',', ' ']).next()?.parse().ok().filter(|_| {
            self.inside.chars().all(|next| next.is_ascii_digit() || "f-, ".contains(next))
        })
    }
}

/// Whether letters have the shape of a word, such as `Sexy`, rather than that of `RUF` or `Rr`.
pub(super) fn is_word(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(|first| {
        first.is_ascii_alphabetic()
            && letters.clone().all(|next| next.is_ascii_lowercase())
            && letters.any(|next| !next.eq_ignore_ascii_case(&first) && !"wi".contains(next))
    })
}

pub(super) fn suggests_fewest_moves(comment: &str) -> bool {
    let mut words = comment.split(|next: char| !next.is_alphabetic());
    words.any(|word| FEWEST_MOVES_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)))
}
