//! What the room shows, as a plain route and as a packed link.

use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Route, Screen};
use errors::Report;
use errors::numbers::NumbersError;
use twisty::{Metric, PuzzleKind};

/// A section's number is its code in links, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Overview = 0,
    Census = 1,
    Subgroup = 2,
    Lower = 3,
    Upper = 4,
    Sizes = 5,
}

impl Section {
    pub const ALL: [Self; 6] =
        [Self::Overview, Self::Census, Self::Subgroup, Self::Lower, Self::Upper, Self::Sizes];
    const NAMES: [&str; 6] = ["overview", "census", "subgroup", "lower", "upper", "sizes"];
}

/// A section, and the choices made in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub section: Section,
    pub puzzle: PuzzleKind,
    pub metric: Metric,
    /// Whether tips count, if the puzzle has any.
    pub tips: bool,
    pub logarithmic: bool,
    /// The moves of a subgroup, as typed.
    pub moves: String,
    /// The distance whose positions are shown.
    pub distance: Option<u32>,
    /// The page of those positions, from 0, where they are all listed.
    pub page: u32,
    /// Whether the first distances are counted, of a group that does not fit.
    pub partial: bool,
    /// What draws random examples, or a random position to solve. Zero until one is asked for.
    pub seed: u32,
}

const SCALES: [&str; 2] = ["linear", "log"];
const ANSWERS: [&str; 2] = ["no", "yes"];

impl Default for Selection {
    fn default() -> Self {
        Self::of(PuzzleKind::Cube2)
    }
}

impl Selection {
    /// What `#/numbers/PUZZLE` shows: a small puzzle's census, a big cube's place in its family, or
    /// any other's lower bound.
    pub fn of(puzzle: PuzzleKind) -> Self {
        Self {
            section: match (puzzle.is_small(), puzzle.is_big_cube()) {
                (true, _) => Section::Census,
                (_, true) => Section::Sizes,
                _ => Section::Lower,
            },
            puzzle,
            metric: Metric::Htm,
            tips: false,
            logarithmic: false,
            moves: String::new(),
            distance: None,
            page: 0,
            partial: false,
            seed: 0,
        }
    }

    pub fn from_route(route: &Route) -> Result<Self, Report> {
        if let Some(packed) = &route.packed {
            return Ok(packed.open::<Self>()?.settled());
        }
        let mut selection = match route.path.as_str() {
            "" => Self::default(),
            name => Self::of(name.parse()?),
        };
        if let Some(moves) = route.value("moves") {
            (selection.section, selection.moves) = (Section::Subgroup, moves);
        }
        if let Some(section) = choice(route, "view", &Section::NAMES)? {
            selection.section = Section::ALL[section];
        }
        selection.metric =
            Metric::ALL[choice(route, "metric", &Metric::ALL.map(Metric::name))?.unwrap_or(0)];
        selection.tips = choice(route, "tips", &ANSWERS)? == Some(1);
        selection.logarithmic = choice(route, "scale", &SCALES)? == Some(1);
        selection.distance = number(route, "distance")?;
        selection.page = number(route, "page")?.unwrap_or(1).saturating_sub(1);
        selection.partial = choice(route, "partial", &ANSWERS)? == Some(1);
        selection.seed = number(route, "seed")?.unwrap_or(0);
        Ok(selection.settled())
    }

    /// A big cube has too many counts of sequences to list, so its lower bound is with its family.
    fn settled(self) -> Self {
        let is_moved = self.section == Section::Lower && self.puzzle.is_big_cube();
        Self { section: if is_moved { Section::Sizes } else { self.section }, ..self }
    }

    /// The plain route, without the values that go without saying.
    pub fn route(&self) -> String {
        let usual = Self::of(self.puzzle);
        let distance = self.distance.unwrap_or(0).to_string();
        let page = self.page.saturating_add(1).to_string();
        let seed = self.seed.to_string();
        let values = [
            (self.section != usual.section, ("view", Section::NAMES[self.section as usize])),
            (self.section == Section::Subgroup, ("moves", &self.moves)),
            (self.metric != usual.metric, ("metric", self.metric.name())),
            (self.tips, ("tips", ANSWERS[1])),
            (self.logarithmic, ("scale", SCALES[1])),
            (self.distance.is_some(), ("distance", &distance)),
            (self.page > 0, ("page", &page)),
            (self.partial, ("partial", ANSWERS[1])),
            (self.seed > 0, ("seed", &seed)),
        ];
        let said = values.into_iter().filter_map(|(said, value)| said.then_some(value));
        Screen::Numbers.route(self.puzzle.name(), &said.collect::<Vec<_>>())
    }

    pub fn link(&self) -> String {
        link::pack(Screen::Numbers, self)
    }
}

fn choice(
    route: &Route,
    name: &'static str,
    options: &[&'static str],
) -> Result<Option<usize>, NumbersError> {
    let Some(value) = route.value(name) else { return Ok(None) };
    let chosen = options.iter().position(|option| option.eq_ignore_ascii_case(&value));
    chosen.map(Some).ok_or_else(|| NumbersError::UnknownValue { name, options: options.into() })
}

fn number(route: &Route, name: &'static str) -> Result<Option<u32>, NumbersError> {
    let number = route.value(name).map(|value| value.parse()).transpose();
    number.map_err(|_| NumbersError::NotANumber { name })
}

impl Pack for Selection {
    const VERSION: u8 = 2;

    fn version(&self) -> u8 {
        1 + u8::from(self.partial || self.seed > 0)
    }

    fn pack(&self, bits: &mut BitWriter) {
        bits.bits(self.section as u32, 3);
        bits.puzzle(self.puzzle);
        bits.flag(self.metric == Metric::ALL[1]);
        bits.flag(self.tips);
        bits.flag(self.logarithmic);
        bits.text(&self.moves);
        bits.flag(self.distance.is_some());
        if let Some(distance) = self.distance {
            bits.number(distance.into());
            bits.number(self.page.into());
        }
        if self.version() > 1 {
            bits.flag(self.partial);
            bits.bits(self.seed, 32);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let section = *Section::ALL.get(bits.bits(3)? as usize).ok_or(LinkError::Newer)?;
        let puzzle = bits.puzzle()?;
        let (metric, tips, logarithmic) =
            (Metric::ALL[bits.choice(2)?], bits.flag()?, bits.flag()?);
        let moves = bits.text()?;
        let mut selection = Self { section, metric, tips, logarithmic, moves, ..Self::of(puzzle) };
        if bits.flag()? {
            let mut number = || u32::try_from(bits.number()?).map_err(|_| LinkError::Damaged);
            (selection.distance, selection.page) = (Some(number()?), number()?);
        }
        if version > 1 {
            (selection.partial, selection.seed) = (bits.flag()?, bits.bits(32)?);
        }
        Ok(selection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(link: &str) -> Result<Selection, Report> {
        Selection::from_route(&Route::parse(link)?)
    }

    #[test]
    fn frozen_links_open_the_same_selections() {
        let subgroup = Selection {
            section: Section::Subgroup,
            moves: "U R'".to_owned(),
            metric: Metric::Qtm,
            logarithmic: true,
            distance: Some(200),
            page: 2,
            ..Selection::of(PuzzleKind::Cube3)
        };
        let with_tips = Selection { tips: true, ..Selection::of(PuzzleKind::Pyraminx) };
        for (selection, plain, packed) in [
            (Selection::of(PuzzleKind::Megaminx), "#/numbers/megaminx", "#p/AgFqAADujR5B"),
            (
                Selection { partial: true, seed: 7, ..Selection::default() },
                "#/numbers/2x2x2?partial=yes&seed=7",
                "#p/AgIgABAAAABwd-SCdQ",
            ),
            (with_tips, "#/numbers/pyraminx?tips=yes", "#p/AgEmgAABYR0D"),
            (
                subgroup,
                "#/numbers/3x3x3?view=subgroup&moves=U+R%27&metric=qtm&scale=log&distance=200&page=3",
                "#p/AgFDQRVIFIn5ACBA94Y8lQ",
            ),
        ] {
            assert_eq!([selection.route(), selection.link()], [plain, packed]);
            assert_eq!([open(plain), open(packed)], [Ok(selection.clone()), Ok(selection)]);
        }
    }

    #[test]
    fn a_route_may_be_short_but_not_wrong() {
        assert_eq!(open("#/numbers"), Ok(Selection::default()));
        assert_eq!(open("#/numbers/3X3X3?moves=U").unwrap().section, Section::Subgroup);
        assert_eq!(open("#/numbers/9x9x9?view=lower").unwrap().route(), "#/numbers/9x9x9");
        for (link, cause) in [
            ("#/numbers/51x51x51", "limit is the 50x50x50"),
            ("#/numbers/skewb?view=top", "overview, census"),
            ("#/numbers/skewb?metric=stm", "htm, qtm"),
            ("#/numbers/skewb?distance=-1", "whole number"),
        ] {
            assert!(open(link).unwrap_err().message.contains(cause), "{link}");
        }
    }
}
