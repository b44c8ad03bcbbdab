//! What the Solve room saves and shares: a case, its answer, and how far the user has come.

use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Route, Screen};
use codec::saves::{Work, excerpt};
use draw::puzzle::Palette;
use draw::shapes::Colour;
use errors::Report;

use crate::case::{Case, Entry};

#[derive(Clone, Debug, PartialEq)]
pub struct SolveState {
    pub case: Case,
    /// Kept because another search may find another answer, halfway through the user's turning.
    pub answer: Option<Answer>,
    /// The answer to whichever of the moves and the painting is not in force.
    pub other_answer: Option<Answer>,
    /// The colours that the painting's numbers stand for. With none, they follow the palette.
    pub colours: Vec<Colour>,
    /// The stickers that filled themselves.
    pub forced: Vec<usize>,
    pub learning: Option<Learning>,
}

/// A place in a lesson. The lesson itself is made again from the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learning {
    /// Which of the case's descriptions it starts from.
    pub entry: Entry,
    /// An index into the definition's methods.
    pub method: usize,
    /// How many turns have been made.
    pub made: usize,
    pub is_open: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// In strict notation.
    pub moves: String,
    /// Each stage's label and number of turns.
    pub stages: Vec<(String, usize)>,
    pub optimal: bool,
    /// Whether the player is open.
    pub is_followed: bool,
    /// How many turns have been made.
    pub step: usize,
}

impl SolveState {
    pub fn new(case: Case) -> Self {
        Self {
            case,
            answer: None,
            other_answer: None,
            colours: Vec::new(),
            forced: Vec::new(),
            learning: None,
        }
    }

    /// Puts the moves or the painting in force, each with the answer that it had.
    pub fn enter_by(&mut self, entry: Entry) {
        if std::mem::replace(&mut self.case.entry, entry) != entry {
            std::mem::swap(&mut self.answer, &mut self.other_answer);
        }
    }

    /// Takes a changed case, and drops the answers that it outdates.
    pub fn change_to(&mut self, case: Case, palette: &Palette) {
        self.enter_by(case.entry);
        let old = self.case_in(palette);
        let is_other_same = match case.entry {
            Entry::Moves => old.painting == case.painting,
            Entry::Stickers => old.moves == case.moves,
        };
        if !is_other_same || (old.metric, &old.pattern) != (case.metric, &case.pattern) {
            self.other_answer = None;
        }
        self.colours = if case.is_painted() { palette.colours.clone() } else { Vec::new() };
        if old.painting != case.painting {
            self.forced.clear();
        }
        self.learning = self.learning.map(|it| Learning { entry: case.entry, made: 0, ..it });
        (self.case, self.answer) = (case, None);
    }

    /// The lesson that is on show.
    pub fn lesson(&self) -> Option<Learning> {
        self.learning.filter(|it| it.is_open && it.entry == self.case.entry)
    }

    /// Opens a lesson on the case in force, at the place where it was left.
    pub fn learn(&mut self, method: usize) {
        let entry = self.case.entry;
        let left = self.learning.filter(|it| (it.entry, it.method) == (entry, method));
        self.learning =
            Some(Learning { entry, method, made: left.map_or(0, |it| it.made), is_open: true });
    }

    /// The case, renumbered so that each sticker keeps its colour however the palette has changed.
    pub fn case_in(&self, palette: &Palette) -> Case {
        let mut case = self.case.clone();
        if self.colours.len() == palette.colours.len() && self.colours != palette.colours {
            let places =
                palette.places_of(&Palette { colours: self.colours.clone(), symbols: false });
            for (sticker, colour) in self.case.painting.colours().iter().enumerate() {
                case.painting
                    .paint(sticker, colour.map(|colour| places[usize::from(colour)] as u8));
            }
        }
        case
    }

    /// The packed link to what is on show: the description in force, and the place in its answer.
    pub fn link(&self) -> String {
        let case = self.case.in_force();
        let standard = Palette::standard(case.kind().plain()).colours;
        let needs_colours = case.is_painted() && self.colours != standard;
        let colours = if needs_colours { self.colours.clone() } else { Vec::new() };
        link::pack(
            Screen::Solve,
            &Link(Self {
                answer: self.answer.clone(),
                colours,
                learning: self.lesson(),
                ..Self::new(case)
            }),
        )
    }

    /// What a route of the Solve room holds, if it holds anything.
    pub fn from_route(route: &Route) -> Result<Option<Self>, Report> {
        match &route.packed {
            Some(packed) => Ok(Some(packed.open::<Link>()?.0)),
            None => Ok(Case::from_plain_route(route)?.map(Self::new)),
        }
    }
}

impl Work for SolveState {
    const KIND: &'static str = "solve";

    fn title(&self) -> String {
        let colours = self.case.painting.colours();
        let what = match (self.case.entry, colours.iter().flatten().count()) {
            (Entry::Moves, _) => excerpt(&self.case.moves),
            (Entry::Stickers, painted) if painted == colours.len() => "painted".to_owned(),
            (Entry::Stickers, painted) => {
                format!("{painted} of {} stickers painted", colours.len())
            }
        };
        let place = self.answer.as_ref().filter(|answer| answer.step > 0);
        let place = place.map(|answer| format!(", after move {}", answer.step)).unwrap_or_default();
        format!("{}: {what}{place}", self.case.kind().definition().title_in_colours())
    }

    fn address(&self) -> String {
        Screen::Solve.route(self.case.kind().name(), &[])
    }

    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        if route.screen != Screen::Solve {
            return Ok(None);
        }
        route.puzzle()?;
        Self::from_route(route)
    }

    fn turn_to(&mut self, route: &Route) {
        if route.screen == Screen::Solve && route.tab() == "paint" {
            self.enter_by(Entry::Stickers);
        }
    }
}

impl Pack for SolveState {
    /// Version 1 had no colours and one answer, and version 2 no forced stickers and no lesson.
    const VERSION: u8 = 3;

    fn pack(&self, bits: &mut BitWriter) {
        self.case.pack_versioned(bits);
        bits.optional(self.answer.as_ref(), pack_answer);
        bits.optional(self.other_answer.as_ref(), pack_answer);
        bits.list(&self.colours, |bits, colour| bits.bits(colour.0, 24));
        bits.list(&self.forced, |bits, &sticker| bits.count(sticker));
        bits.optional(self.learning, |bits, learning| {
            bits.flag(learning.entry == Entry::Stickers);
            bits.count(learning.method);
            bits.count(learning.made);
            bits.flag(learning.is_open);
        });
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut state = Self::new(Case::unpack_versioned(bits)?);
        state.answer = bits.optional(unpack_answer)?;
        if version > 1 {
            state.other_answer = bits.optional(unpack_answer)?;
            state.colours = bits.list(|bits| bits.bits(24).map(Colour))?;
        }
        if version > 2 {
            let (stickers, methods) =
                (state.case.painting.colours().len(), state.case.kind().definition().methods);
            let below = |index: usize, count| {
                Some(index).filter(|&it| it < count).ok_or(LinkError::Damaged)
            };
            state.forced = bits.list(|bits| below(bits.index()?, stickers))?;
            state.learning = bits.optional(|bits| {
                Ok(Learning {
                    entry: if bits.flag()? { Entry::Stickers } else { Entry::Moves },
                    method: below(bits.index()?, methods.len())?,
                    made: bits.index()?,
                    is_open: bits.flag()?,
                })
            })?;
        }
        Ok(state)
    }
}

fn pack_answer(bits: &mut BitWriter, answer: &Answer) {
    bits.text(&answer.moves);
    bits.flag(answer.optimal);
    bits.flag(answer.is_followed);
    bits.count(answer.step);
    bits.list(&answer.stages, |bits, (label, turn_count)| {
        bits.text(label);
        bits.count(*turn_count);
    });
}

fn unpack_answer(bits: &mut BitReader<'_>) -> Result<Answer, LinkError> {
    let small = |number: u64| u16::try_from(number).map(usize::from).or(Err(LinkError::Damaged));
    Ok(Answer {
        moves: bits.text()?,
        optimal: bits.flag()?,
        is_followed: bits.flag()?,
        step: bits.index()?,
        stages: bits.list(|bits| Ok((bits.text()?, small(bits.number()?)?)))?,
    })
}

/// In version 1 a case alone, and later what is saved.
struct Link(SolveState);

impl Pack for Link {
    const VERSION: u8 = SolveState::VERSION;

    fn version(&self) -> u8 {
        if self.0 == SolveState::new(self.0.case.clone()) { 1 } else { Self::VERSION }
    }

    fn pack(&self, bits: &mut BitWriter) {
        if self.version() == 1 { self.0.case.pack(bits) } else { self.0.pack(bits) }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        if version == 1 {
            return Ok(Self(SolveState::new(Case::unpack(version, bits)?)));
        }
        let mut state = SolveState { other_answer: None, ..SolveState::unpack(version, bits)? };
        // Anyone can write a link, so only a search here may call its answer optimal.
        state.answer.iter_mut().for_each(|answer| answer.optimal = false);
        Ok(Self(state))
    }
}
