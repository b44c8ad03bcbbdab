//! What a case amounts to: a position to solve or the reason there is none, and its picture.

use std::ops::Range;

use draw::puzzle::{Mark, Palette, Skin};
use draw::shapes::Shape;
use glam::Vec2;
use solve::{Case, Entry, Pasted, identify, read_position, read_stickers};
use twisty::notation::{self, Sequence};
use twisty::painting::{Cause, Scheme};
use twisty::{Painting, Position, PuzzleKind};

pub(super) struct Shown {
    /// What to draw the skin on. For stickers that are no position, the solved puzzle.
    pub(super) drawn: Position,
    pub(super) skin: Skin,
    /// The moves that lead here, if the position was given as moves.
    pub(super) sequence: Option<Sequence>,
    /// Why `drawn` cannot be solved, if it cannot.
    pub(super) trouble: Option<Trouble>,
    pub(super) pattern: Result<Option<Position>, String>,
}

pub(super) enum Trouble {
    /// The bytes at fault are known for moves.
    Text {
        message: String,
        span: Option<Range<usize>>,
    },
    Unfinished(String),
    Impossible {
        message: String,
        painting: Painting,
        stickers: Vec<usize>,
    },
}

impl Shown {
    pub(super) fn of(case: &Case, palette: &Palette) -> Self {
        let kind = case.kind();
        let pattern = (!case.pattern.trim().is_empty())
            .then(|| read_position(kind, &case.pattern, None, case.dialect));
        let pattern = pattern.transpose().map(|read| read.map(|(position, _)| position));
        let skin = standard_skin(kind, palette);
        let mut shown =
            Self { drawn: Position::solved(kind), skin, sequence: None, trouble: None, pattern };
        let unreadable = |message| Some(Trouble::Text { message, span: None });
        match (case.entry, identify(kind, &case.moves)) {
            (Entry::Stickers, _) => shown.read_painting(&case.painting, palette),
            (_, Pasted::Moves) => shown.read_moves(case),
            (_, Pasted::Link(opened)) => {
                shown.trouble = unreadable(
                    opened.err().unwrap_or_else(|| "Paste this link again to open it.".to_owned()),
                )
            }
            (_, Pasted::Stickers) => match read_stickers(kind, &case.moves) {
                Ok(stickers) => shown.read_painting(&stickers.painting, palette),
                Err(reason) => {
                    shown.trouble =
                        unreadable(reason + " If these are moves, put them in brackets: ( ... ).")
                }
            },
        }
        shown
    }

    fn read_moves(&mut self, case: &Case) {
        match notation::parse(case.kind(), &case.moves, case.dialect) {
            Ok(sequence) => (self.drawn, self.sequence) = (sequence.position(), Some(sequence)),
            Err(error) => {
                // The picture keeps up with the moves before the mistake.
                if let Ok(sound_part) = notation::parse(
                    case.kind(),
                    &case.moves[..error.place.span.start],
                    case.dialect,
                ) {
                    self.drawn = sound_part.position();
                }
                self.trouble = Some(Trouble::Text {
                    message: error.to_string(),
                    span: Some(error.place.span),
                });
            }
        }
    }

    fn read_painting(&mut self, painting: &Painting, palette: &Palette) {
        match painting.read() {
            Ok(reading) => {
                self.skin = skin_of(&Painting::of(&self.drawn, &reading.scheme), palette);
                self.drawn = reading.position;
            }
            Err(fault) => {
                let message = fault.report(painting, &|colour| palette.name(colour.into())).message;
                self.skin = skin_of(painting, palette);
                self.trouble = Some(match fault.cause {
                    Cause::Unfinished => Trouble::Unfinished(message),
                    _ => Trouble::Impossible {
                        message,
                        painting: painting.clone(),
                        stickers: fault.stickers,
                    },
                });
            }
        }
    }

    /// The position and the pattern to reach, if both are legal.
    pub(super) fn task(&self) -> Option<(&Position, Option<&Position>)> {
        Some((self.trouble.is_none().then_some(&self.drawn)?, self.pattern.as_ref().ok()?.as_ref()))
    }

    pub(super) fn marks(&self) -> Vec<(usize, Mark)> {
        match &self.trouble {
            Some(Trouble::Impossible { stickers, .. }) => {
                stickers.iter().map(|&sticker| (sticker, Mark::Wrong)).collect()
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn standard_skin(kind: PuzzleKind, palette: &Palette) -> Skin {
    skin_of(&Painting::of(&Position::solved(kind), &Scheme::standard(kind)), palette)
}

/// The painting as it is, to be drawn on the solved puzzle.
pub(super) fn skin_of(painting: &Painting, palette: &Palette) -> Skin {
    let marks = match painting.kind() {
        PuzzleKind::Tartan => {
            [("↑", "arrow up"), ("→", "arrow right"), ("↓", "arrow down"), ("←", "arrow left")]
        }
        _ => ["1", "2", "3", "4"].map(|digit| (digit, digit)),
    };
    Skin::paint(painting.kind(), &|tile| {
        let colour = painting.colours()[tile.sticker];
        let mut decal = tile.coloured(colour, palette);
        if let Some(colour) = colour.filter(|_| painting.takes_mark(tile.sticker)) {
            let (glyph, words) = marks[usize::from(painting.mark(tile.sticker))];
            let ink = palette.colours[usize::from(colour)].contrasting();
            // The mark moves aside for a colour-blind symbol.
            let (at, size) =
                if palette.symbols { (Vec2::new(29.0, -26.0), 36.0) } else { (Vec2::ZERO, 64.0) };
            decal.shapes.push(Shape::text(at, size, glyph).bold().fill(ink));
            decal.label = format!("{}, {words}", decal.label);
        }
        decal
    })
}
