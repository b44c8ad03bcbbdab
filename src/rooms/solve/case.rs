//! A position to solve, as the user gave it: what a link holds.

use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Route, Screen};
use errors::Report;
use errors::solve::SolveError;
use twisty::notation::Dialect;
use twisty::{Metric, Painting, PuzzleKind};

use crate::sticker_text::read_stickers;

/// Which of a case's two descriptions is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Moves,
    Stickers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub entry: Entry,
    /// As typed, mistakes and comments included.
    pub moves: String,
    pub dialect: Dialect,
    pub painting: Painting,
    pub metric: Metric,
    /// Where to end, as typed; empty for solved.
    pub pattern: String,
}

impl Case {
    pub fn of_moves(kind: PuzzleKind, moves: String) -> Self {
        let (dialect, metric, pattern) = Default::default();
        Self {
            entry: Entry::Moves,
            moves,
            dialect,
            painting: Painting::blank(kind),
            metric,
            pattern,
        }
    }

    pub fn is_painted(&self) -> bool {
        self.painting != Painting::blank(self.kind())
    }

    pub fn kind(&self) -> PuzzleKind {
        self.painting.kind()
    }

    /// The case that a plain route holds, if it holds one.
    pub(crate) fn from_plain_route(route: &Route) -> Result<Option<Self>, Report> {
        let mut case = match (route.value("moves"), route.value("stickers")) {
            (None, None) => return Ok(None),
            (Some(moves), None) => Self::of_moves(route.puzzle()?, moves),
            (None, Some(stickers)) => {
                let kind = route.puzzle()?;
                let painting = read_stickers(kind, &stickers)?.painting;
                Self { entry: Entry::Stickers, painting, ..Self::of_moves(kind, String::new()) }
            }
            (Some(_), Some(_)) => return Err(SolveError::MovesAndStickers.into()),
        };
        let choice = |name, choices: [&'static str; 2]| {
            let Some(value) = route.value(name) else { return Ok(0) };
            let chosen = choices.iter().position(|choice| choice.eq_ignore_ascii_case(&value));
            chosen.ok_or(SolveError::UnknownChoice { name, choices })
        };
        case.dialect = Dialect::ALL[choice("dialect", Dialect::ALL.map(Dialect::name))?];
        case.metric = Metric::ALL[choice("metric", Metric::ALL.map(Metric::name))?];
        case.pattern = route.value("pattern").unwrap_or_default();
        Ok(Some(case))
    }

    /// The packed link.
    pub fn link(&self) -> String {
        link::pack(Screen::Solve, &self.in_force())
    }

    /// The same case, without the description that is not in force.
    pub(crate) fn in_force(&self) -> Self {
        let mut shared = self.clone();
        match shared.entry {
            Entry::Moves => shared.painting = Painting::blank(self.kind()),
            Entry::Stickers => shared.moves.clear(),
        }
        shared
    }
}

impl Pack for Case {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        let painting = &self.painting;
        bits.puzzle(self.kind());
        bits.flag(self.entry == Entry::Stickers);
        bits.flag(self.dialect == Dialect::ALL[1]);
        bits.flag(self.metric == Metric::ALL[1]);
        bits.text(&self.moves);
        bits.text(&self.pattern);
        let is_painted = self.is_painted();
        bits.flag(is_painted);
        for (sticker, colour) in painting.colours().iter().enumerate().filter(|_| is_painted) {
            bits.choice(
                colour.map_or(0, |colour| usize::from(colour) + 1),
                painting.puzzle().faces.len() + 1,
            );
            if painting.takes_mark(sticker) {
                bits.bits(painting.mark(sticker).into(), 2);
            }
        }
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let kind = bits.puzzle()?;
        let entry = if bits.flag()? { Entry::Stickers } else { Entry::Moves };
        let (dialect, metric) = (Dialect::ALL[bits.choice(2)?], Metric::ALL[bits.choice(2)?]);
        let (moves, pattern) = (bits.text()?, bits.text()?);
        let mut painting = Painting::blank(kind);
        let painted = if bits.flag()? { painting.colours().len() } else { 0 };
        for sticker in 0..painted {
            let colour = bits.choice(painting.puzzle().faces.len() + 1)?;
            painting.paint(sticker, (colour as u8).checked_sub(1));
            if painting.takes_mark(sticker) {
                painting.set_mark(sticker, bits.bits(2)? as u8);
            }
        }
        Ok(Self { entry, moves, dialect, painting, metric, pattern })
    }
}
