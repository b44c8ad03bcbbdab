//! A position to solve, as the user gave it: what a link holds.

use twisty::notation::Dialect;
use twisty::painting::Scheme;
use twisty::{Metric, Painting, Position, PuzzleKind};

use crate::sticker_text::read_stickers;
use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Page, Route};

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
            painting: Self::unpainted(kind),
            metric,
            pattern,
        }
    }

    /// Where painting starts: blank, but for centres that never move.
    pub fn unpainted(kind: PuzzleKind) -> Painting {
        let solved = Painting::of(&Position::solved(kind), &Scheme::standard(kind));
        let mut painting = Painting::blank(kind);
        for (sticker, place) in painting.puzzle().stickers.iter().enumerate() {
            if twisty::painting::has_fixed_centres(kind)
                && painting.puzzle().pieces[place.piece].stickers.len() == 1
            {
                painting.paint(sticker, solved.colours()[sticker]);
            }
        }
        painting
    }

    pub fn kind(&self) -> PuzzleKind {
        self.painting.kind()
    }

    /// The case that a route of the Solve room holds, if it holds one.
    pub fn from_route(route: &Route) -> Result<Option<Self>, String> {
        if let Some(packed) = &route.packed {
            return packed.open().map(Some).map_err(|error| error.to_string());
        }
        let mut case = match (route.value("moves"), route.value("stickers")) {
            (None, None) => return Ok(None),
            (Some(moves), None) => Self::of_moves(Self::kind_of_route(route)?, moves),
            (None, Some(stickers)) => {
                let kind = Self::kind_of_route(route)?;
                let painting =
                    read_stickers(kind, &stickers).map_err(|error| error.to_string())?.painting;
                Self { entry: Entry::Stickers, painting, ..Self::of_moves(kind, String::new()) }
            }
            (Some(_), Some(_)) => {
                return Err("This link has both moves and stickers. Keep one of them.".to_owned());
            }
        };
        let second_choice = |name, [first, second]: [&str; 2]| match route.value(name) {
            Some(value) if value.eq_ignore_ascii_case(second) => Ok(true),
            Some(value) if !value.eq_ignore_ascii_case(first) => {
                Err(format!("This link's {name} must be {first} or {second}."))
            }
            _ => Ok(false),
        };
        case.dialect =
            Dialect::ALL[usize::from(second_choice("dialect", Dialect::ALL.map(Dialect::name))?)];
        case.metric =
            Metric::ALL[usize::from(second_choice("metric", Metric::ALL.map(Metric::name))?)];
        case.pattern = route.value("pattern").unwrap_or_default();
        Ok(Some(case))
    }

    /// The puzzle that a plain route names; the 3x3x3 if it names none.
    pub fn kind_of_route(route: &Route) -> Result<PuzzleKind, String> {
        match route.path.as_str() {
            "" => Ok(PuzzleKind::Cube3),
            name => name.parse().map_err(|unknown: errors::input::PuzzleError| unknown.to_string()),
        }
    }

    /// The packed link, which leaves out the description that is not in force.
    pub fn link(&self) -> String {
        let mut shared = self.clone();
        match shared.entry {
            Entry::Moves => shared.painting = Self::unpainted(self.kind()),
            Entry::Stickers => shared.moves.clear(),
        }
        link::pack(Page::Solve, &shared)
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
        let is_painted = *painting != Self::unpainted(self.kind());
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
        let mut painting = Self::unpainted(kind);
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
