//! One reader for every way of giving a position as text.

use twisty::notation::{self, Dialect, Sequence, is_blank};
use twisty::painting::Scheme;
use twisty::stickers::{self, Stickers};
use twisty::stickers::{read_moves, resembles_stickers};
use twisty::{Painting, Position, PuzzleKind};

use super::{Case, Entry, foreign};
use codec::link::{Page, Route};

/// What a text turns out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    Moves,
    Stickers,
    /// A link, which may be to another puzzle, or the reason that it cannot be opened.
    Link(Result<Case, String>),
}

pub fn identify(kind: PuzzleKind, text: &str) -> Pasted {
    let word = text.trim_matches(|character| is_blank(character) || "<>\"".contains(character));
    let starts =
        ["http://", "https://", "alpha.twizzle.net", "twizzle.net", "alg.cubing.net", "#/", "#p/"];
    if starts.iter().any(|start| word.starts_with(start)) {
        return Pasted::Link(read_link(kind, word));
    }
    // Twenty-four letters are too few to overrule the puzzle that the user chose.
    let fits = |other: PuzzleKind| {
        other != PuzzleKind::Cube2
            && stickers::resembles_stickers(other, text)
            && stickers::read(other, text).is_ok()
    };
    if resembles_stickers(kind, text) || PuzzleKind::ALL.into_iter().any(fits) {
        Pasted::Stickers
    } else {
        Pasted::Moves
    }
}

fn read_link(chosen: PuzzleKind, link: &str) -> Result<Case, String> {
    if link.contains("#/") || link.contains("#p/") {
        let route = Route::parse(link).map_err(|error| error.to_string())?;
        let case = if route.page == Page::Solve { Case::from_route(&route)? } else { None };
        return case.ok_or_else(|| "This link holds no position to solve.".to_owned());
    }
    let (kind, moves) = foreign::read(link)?;
    // Those sites have no supercubes.
    Ok(Case::of_moves(if chosen.plain() == kind { chosen } else { kind }, moves))
}

/// Reads the sticker string of any puzzle. The painting may still be impossible.
pub fn read_stickers(kind: PuzzleKind, text: &str) -> Result<Stickers, String> {
    if kind != PuzzleKind::Tartan {
        return stickers::read(kind, text).map_err(|error| error.to_string());
    }
    let position = plaid::read(text).map_err(|refusal| refusal.to_string())?;
    Ok(Stickers {
        painting: Painting::of(&position, &Scheme::standard(kind)),
        symbols: "URFDLB".chars().collect(),
        note: None,
    })
}

pub fn sticker_string(position: &Position) -> String {
    if position.kind() == PuzzleKind::Tartan {
        plaid::letters(position)
    } else {
        stickers::write(position)
    }
}

/// A legal position, with a note if some doubt had to be settled. `entry` says what the text is, if
/// that is known; a link is always recognised.
pub fn read_position(
    kind: PuzzleKind,
    text: &str,
    entry: Option<Entry>,
    dialect: Dialect,
) -> Result<(Position, Option<String>), String> {
    let of_moves = |sequence: Result<Sequence, errors::Report>| {
        sequence
            .map(|sequence| (sequence.position(), sequence.note()))
            .map_err(|error| error.to_string())
    };
    let of_painting = |painting: &Painting, name: &dyn Fn(u8) -> String| {
        painting
            .read()
            .map(|reading| (reading.position, None))
            .map_err(|fault| fault.report(painting, name).message)
    };
    match (identify(kind, text), entry) {
        (Pasted::Link(case), _) => match case? {
            case if case.kind() != kind => {
                Err(format!("This link is to a {}, not a {}.", case.kind().title(), kind.title()))
            }
            Case { entry: Entry::Moves, moves, dialect, .. } => {
                of_moves(read_moves(kind, &moves, dialect))
            }
            Case { painting, .. } => of_painting(&painting, &|colour| {
                format!("the {} colour", painting.puzzle().face_word(colour.into()))
            }),
        },
        (Pasted::Stickers, None) | (_, Some(Entry::Stickers)) => {
            let Stickers { painting, symbols, .. } = read_stickers(kind, text)?;
            of_painting(&painting, &|colour| symbols[usize::from(colour)].to_string())
        }
        (Pasted::Stickers, _) => of_moves(read_moves(kind, text, dialect)),
        (Pasted::Moves, _) => of_moves(notation::parse(kind, text, dialect).map_err(Into::into)),
    }
}
