//! What a case amounts to: a position to solve or the reason there is none, and its picture.

use draw::puzzle::{Mark, Palette, Skin};
use errors::Report;
use errors::solve::SolveError;
use solve::messages::Request;
use solve::{Case, Content, Entry, Given, Pasted, Problem};
use solvers::Effort;
use twisty::notation::{self, Dialect, Sequence};
use twisty::painting::{FaultKind, Scheme};
use twisty::{Painting, Position, Turn};

use crate::puzzle::solved_skin;

pub(super) struct Preview {
    /// What to draw the skin on. For stickers that are no position, the solved puzzle.
    pub(super) position: Position,
    pub(super) skin: Skin,
    pub(super) scheme: Scheme,
    /// The moves that lead here, if the position was given as moves.
    pub(super) sequence: Option<Sequence>,
    /// What was left out of the text, and how whatever has two meanings was read.
    pub(super) notes: Vec<Report>,
    /// Why the position cannot be solved, if it cannot.
    pub(super) obstacle: Option<Obstacle>,
    pub(super) pattern: Result<Option<Given>, Report>,
}

pub(super) enum Obstacle {
    Unreadable(Report),
    Unfinished(Report),
    Impossible { report: Report, painting: Painting, stickers: Vec<usize> },
}

impl Preview {
    pub(super) fn of(case: &Case, palette: &Palette) -> Self {
        let kind = case.kind();
        let read = |text: &str| Pasted::read(kind, text, case.dialect);
        let pattern = (!case.pattern.trim().is_empty())
            .then(|| Problem::new(kind, read(&case.pattern)).map(|problem| problem.start));
        let mut preview = Self {
            position: Position::solved(kind),
            skin: solved_skin(kind, palette),
            scheme: Scheme::standard(kind),
            sequence: None,
            notes: Vec::new(),
            obstacle: None,
            pattern: pattern.transpose(),
        };
        match case.entry {
            Entry::Stickers => preview.take_painting(&case.painting, palette),
            Entry::Moves => preview.take_text(case, read(&case.moves), palette),
        }
        preview
    }

    fn take_text(&mut self, case: &Case, Pasted { content, notes }: Pasted, palette: &Palette) {
        self.notes = notes;
        let error = match content {
            Content::Moves(Ok(sequence)) => {
                (self.position, self.sequence) = (sequence.position(), Some(sequence));
                return;
            }
            Content::Stickers(Ok(stickers)) => {
                return self.take_painting(&stickers.painting, palette);
            }
            Content::Moves(Err(error)) => {
                // The picture keeps up with the moves before the mistake.
                let end = error.place.as_ref().map_or(0, |place| place.span.start);
                if let Ok(sound) = notation::parse(case.kind(), &case.moves[..end], case.dialect) {
                    self.position = sound.position();
                }
                error
            }
            Content::Link(Ok(_)) => SolveError::UnopenedLink.into(),
            Content::Stickers(Err(error)) | Content::Link(Err(error)) => error,
        };
        self.obstacle = Some(Obstacle::Unreadable(error));
    }

    fn take_painting(&mut self, painting: &Painting, palette: &Palette) {
        match painting.read() {
            Ok(reading) => {
                self.skin = Skin::painted(&Painting::of(&self.position, &reading.scheme), palette);
                (self.position, self.scheme) = (reading.position, reading.scheme);
            }
            Err(fault) => {
                let report = fault.report(painting, &|colour| palette.name(colour.into()));
                self.skin = Skin::painted(painting, palette);
                self.obstacle = Some(match fault.kind {
                    FaultKind::Unfinished => Obstacle::Unfinished(report),
                    _ => Obstacle::Impossible {
                        report,
                        painting: painting.clone(),
                        stickers: fault.stickers,
                    },
                });
            }
        }
    }

    pub(super) fn pattern(&self) -> Option<&Position> {
        Some(&self.pattern.as_ref().ok()?.as_ref()?.position)
    }

    /// Whether the position and the pattern are both legal.
    pub(super) fn is_solvable(&self) -> bool {
        self.obstacle.is_none() && self.pattern.is_ok()
    }

    /// The turns of some moves, if they lead from here to the pattern, or to solved.
    pub(super) fn replay(&self, moves: &str) -> Option<Vec<Turn>> {
        let turns =
            notation::parse(self.position.kind(), moves, Dialect::Sign).ok()?.turns().ok()?;
        let end = self.position.after(&turns);
        self.pattern()
            .map_or_else(|| end.is_solved(), |pattern| end.shows(pattern))
            .then_some(turns)
    }

    pub(super) fn request(&self, effort: Effort) -> Option<Request> {
        let moves = self.sequence.as_ref().map(Given::known_turns).unwrap_or_default();
        let start = Given { position: self.position.clone(), moves };
        let pattern = self.pattern.clone().ok().filter(|_| self.is_solvable())?;
        Some(Request::solve(start, pattern, effort))
    }

    pub(super) fn marks(&self) -> Vec<(usize, Mark)> {
        let Some(Obstacle::Impossible { stickers, .. }) = &self.obstacle else { return Vec::new() };
        stickers.iter().map(|&sticker| (sticker, Mark::Wrong)).collect()
    }
}
