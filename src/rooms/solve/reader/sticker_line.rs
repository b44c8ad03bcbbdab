//! Finds a sticker string among the numbers, names and comments that people put round it.

use std::ops::Range;

use errors::input::{InputError, InputNote};
use errors::{Place, Report};
use twisty::PuzzleKind;
use twisty::notation::{self, Dialect, is_blank, label_size};
use twisty::stickers::{Stickers, cube_with, resembles_stickers};

use super::cubies;
use crate::sticker_text::read_stickers;

/// A text with no more symbols than this may as well be moves, so it suggests no other puzzle.
const FEWEST_TELLING_STICKERS: usize = 24;

type Found = (Result<Stickers, Report>, Option<InputNote>);

/// The stickers, if the text holds something like them or `is_expected` to.
pub(super) fn find(kind: PuzzleKind, text: &str, is_expected: bool) -> Option<Found> {
    // Most texts are moves, and show it at once.
    if !is_expected && text.len() < 2 * FEWEST_TELLING_STICKERS / 3 {
        return None;
    }
    let bare = without_annotations(text);
    if let Some(letters) = cubies::to_stickers(kind, &bare) {
        let stickers =
            letters.map_err(Report::from).and_then(|letters| read_stickers(kind, &letters));
        return Some((stickers, Some(InputNote::CubieString)));
    }
    // What looks like an annotation may be symbols of the string.
    if (is_expected || looks_like_stickers(kind, text))
        && let Ok(stickers) = read_stickers(kind, text)
    {
        return Some((Ok(stickers), None));
    }
    let read = |part: &str| {
        let in_text = |place: Place| Place::new(text, place.span);
        read_stickers(kind, part)
            .map_err(|error| Report { place: error.place.map(in_text), ..error })
    };
    let annotation = (bare != text).then_some(InputNote::Annotation);
    let is_likely = is_expected || looks_like_stickers(kind, &bare);
    let whole = is_likely.then(|| read(&bare));
    if let Some(Ok(stickers)) = whole {
        return Some((Ok(stickers), annotation));
    }
    let Some(span) = run_of_stickers(kind, &bare) else { return whole.map(|error| (error, None)) };
    let rest = [bare[..span.start].trim_matches(is_blank), bare[span.end..].trim_matches(is_blank)]
        .join(" ");
    let stickers = read(&blanked(&blanked(&bare, 0..span.start), span.end..bare.len()));
    if notation::parse(kind, &rest, Dialect::Sign).is_ok() {
        // A long word among moves is more moves, unless it is too good a position for that.
        let is_legal = stickers.is_ok_and(|stickers| stickers.painting.read().is_ok());
        let both = is_legal.then(|| Err(InputError::StickersAndMoves.into()));
        return both.or(whole).map(|error| (error, None));
    }
    Some((stickers, Some(InputNote::LeftOut(rest.trim().chars().take(60).collect()))))
}

/// Whether a text is like this puzzle's stickers, or is exactly another puzzle's.
fn looks_like_stickers(kind: PuzzleKind, text: &str) -> bool {
    let is_of = |other: PuzzleKind| {
        resembles_stickers(other, text)
            && twisty::stickers::read(other, text)
                .is_ok_and(|read| read.painting.colours().len() > FEWEST_TELLING_STICKERS)
    };
    let others = || {
        let letters = text.chars().filter(|letter| letter.is_alphabetic()).count();
        PuzzleKind::ALL.into_iter().chain(cube_with(letters).filter(|it| it.is_big_cube()))
    };
    // A fraction of a big cube's string is still far too long a word to be moves.
    resembles_stickers(kind, text)
        || (kind.is_big_cube() && resembles_stickers(PuzzleKind::Cube4, text))
        || (text.len() > FEWEST_TELLING_STICKERS && others().any(is_of))
}

/// Spaces in place of a part, so that errors keep their places.
fn blanked(text: &str, span: Range<usize>) -> String {
    [&text[..span.start], &" ".repeat(span.len()), &text[span.end..]].concat()
}

/// Blanks a list's label, and comments after `//` or `#` or within `/* */`.
fn without_annotations(text: &str) -> String {
    let start = label_size(text);
    let (mut bare, mut rest) = (" ".repeat(start), &text[start..]);
    while let Some(at) = rest.find(['/', '#']) {
        let comment = &rest[at..];
        let size = if comment.starts_with("/*") {
            comment.find("*/").map_or(comment.len(), |end| end + 2)
        } else if comment.starts_with("//") || comment.starts_with("# ") {
            comment.find(['\n', '\r']).unwrap_or(comment.len())
        } else {
            0
        };
        bare += &rest[..at];
        bare += &if size == 0 { comment[..1].to_owned() } else { " ".repeat(size) };
        rest = &comment[size.max(1)..];
    }
    bare + rest
}

/// The word that looks like all the stickers, or the words that look like one face each.
fn run_of_stickers(kind: PuzzleKind, text: &str) -> Option<Range<usize>> {
    let is_gap = |next: char| is_blank(next) || ",;:=\"".contains(next);
    let faces = kind.definition().solid.faces.len();
    let mut words = Vec::new();
    let mut start = 0;
    for word in text.split_inclusive(is_gap) {
        let size = word.trim_end_matches(is_gap).len();
        words.extend((size >= FEWEST_TELLING_STICKERS / 6).then_some(start..start + size));
        start += word.len();
    }
    let is_even = |run: &&[Range<usize>]| run.iter().all(|word| word.len() == run[0].len());
    let by_faces = words.windows(faces).filter(is_even).map(|run| run[0].start..run[faces - 1].end);
    let mut runs = words.iter().cloned().chain(by_faces);
    runs.find(|run| {
        run.len() < text.trim_matches(is_blank).len()
            && resembles_stickers(kind, &text[run.clone()])
    })
}
