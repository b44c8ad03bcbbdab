//! What a text turns out to be: moves, stickers or a link.

use codec::link::{Route, Screen};
use errors::Report;
use errors::input::{InputError, InputNote};
use twisty::PuzzleKind;
use twisty::notation::{self, Dialect, Sequence, is_blank, label_size};
use twisty::stickers::Stickers;

use super::batch::BatchSplitter;
use super::{foreign, sticker_line, timer};
use crate::case::{Case, Entry};
use crate::state::SolveState;
use crate::sticker_text::read_stickers;

#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    pub content: Content,
    /// What was left out, and how whatever has two meanings was read.
    pub notes: Vec<Report>,
}

/// An error's place is in the text as it was pasted.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Moves(Result<Sequence, Report>),
    /// The painting may still be impossible.
    Stickers(Result<Stickers, Report>),
    /// It may be to another puzzle.
    Link(Result<Case, Report>),
}

impl Pasted {
    pub fn read(kind: PuzzleKind, text: &str, dialect: Dialect) -> Self {
        let pasted = Self::read_one(kind, text, dialect);
        if pasted.is_readable()
            || !text.trim_end().contains('\n')
            || text.len() > notation::max_text_bytes(kind)
        {
            return pasted;
        }
        // The lines may be an export, with a header or with more than one row.
        let entries = BatchSplitter::split(kind, text);
        let each = entries.iter().map(|entry| Self::read_one(kind, &entry.text, dialect));
        match &each.take_while(Self::is_readable).collect::<Vec<_>>()[..] {
            read if read.is_empty() || read.len() < entries.len() => pasted,
            [only] => only.clone().noting(InputNote::TimerRow),
            read => Self::of(Content::Moves(Err(InputError::SeveralPositions(read.len()).into()))),
        }
    }

    /// Reads a text that is known to be stickers or a link, however unlike them it looks.
    pub fn read_stickers(kind: PuzzleKind, text: &str) -> Self {
        let found = Self::link(kind, text).or_else(|| Self::stickers(kind, text, true));
        found.expect("stickers or the reason that there are none")
    }

    fn read_one(kind: PuzzleKind, text: &str, dialect: Dialect) -> Self {
        let bare = |text: &str| {
            let found = Self::link(kind, text).or_else(|| Self::stickers(kind, text, false));
            found.unwrap_or_else(|| {
                Self::of(Content::Moves(notation::parse(kind, text, dialect).map_err(Report::from)))
            })
        };
        let pasted = bare(text);
        let is_row = matches!(pasted.content, Content::Moves(Err(_)) | Content::Stickers(Err(_)));
        match is_row.then(|| timer::scramble(kind, text)).flatten() {
            None => pasted,
            Some(Err(error)) => Self::of(Content::Moves(Err(error.into()))),
            // Spaces stand in for what comes before, so that an error keeps its place.
            Some(Ok(scramble)) => {
                let mut pasted = bare(&(" ".repeat(text.find(&scramble).unwrap_or(0)) + &scramble));
                if let Content::Moves(Err(error)) | Content::Stickers(Err(error)) =
                    &mut pasted.content
                {
                    let span = error
                        .place
                        .take()
                        .map(|place| place.span)
                        .filter(|span| text.get(span.clone()).is_some());
                    error.place = span.map(|span| errors::Place::new(text, span));
                }
                pasted.noting(InputNote::TimerRow)
            }
        }
    }

    fn of(content: Content) -> Self {
        let notes = match &content {
            Content::Moves(Ok(sequence)) => {
                sequence.notes.iter().cloned().map(Report::from).collect()
            }
            Content::Stickers(Ok(stickers)) => {
                stickers.note.iter().cloned().map(Report::from).collect()
            }
            _ => Vec::new(),
        };
        Self { content, notes }
    }

    fn noting(mut self, note: impl Into<Option<InputNote>>) -> Self {
        let note = note.into().filter(|_| self.is_readable()).map(Report::from);
        self.notes.extend(note.filter(|note| !self.notes.contains(note)));
        self
    }

    fn is_readable(&self) -> bool {
        matches!(
            self.content,
            Content::Moves(Ok(_)) | Content::Stickers(Ok(_)) | Content::Link(Ok(_))
        )
    }

    fn stickers(kind: PuzzleKind, text: &str, is_expected: bool) -> Option<Self> {
        let (stickers, note) = sticker_line::find(kind, text, is_expected)?;
        Some(Self::of(Content::Stickers(stickers)).noting(note))
    }

    fn link(chosen: PuzzleKind, text: &str) -> Option<Self> {
        let text = &text[label_size(text)..];
        let text = text.split_once(" //").map_or(text, |(link, _)| link);
        let link = text.trim_matches(|next| is_blank(next) || "<>\"".contains(next));
        let mut starts = ["http://", "https://", "#/", "#p/"].iter().chain(&foreign::HOSTS);
        starts.find(|start| {
            link.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
        })?;
        Some(match open_link(chosen, link) {
            Ok((case, note)) => Self::of(Content::Link(Ok(case))).noting(note),
            Err(error) => Self::of(Content::Link(Err(error))),
        })
    }
}

fn open_link(chosen: PuzzleKind, link: &str) -> Result<(Case, Option<InputNote>), Report> {
    if link.contains("#/") || link.contains("#p/") {
        let route = Route::parse(link)?;
        let state =
            if route.screen == Screen::Solve { SolveState::from_route(&route)? } else { None };
        return Ok((state.ok_or(InputError::NoPosition)?.case, None));
    }
    let foreign::Opening { kind, text, is_stickers, note } = foreign::read(link)?;
    let case = if is_stickers {
        let painting = read_stickers(kind, &text)?.painting;
        Case { entry: Entry::Stickers, painting, ..Case::of_moves(kind, String::new()) }
    } else {
        // Those sites have no supercubes.
        Case::of_moves(if chosen.plain() == kind { chosen } else { kind }, text)
    };
    Ok((case, note))
}

/// The packed link. Stickers that were pasted as text go as a painting, which is shorter.
pub fn share_link(state: &SolveState) -> String {
    let mut state = state.clone();
    let case = &mut state.case;
    if case.entry == Entry::Moves
        && let Content::Stickers(Ok(stickers)) =
            Pasted::read(case.kind(), &case.moves, case.dialect).content
    {
        (case.entry, case.painting) = (Entry::Stickers, stickers.painting);
        state.colours.clear();
    }
    state.link()
}
