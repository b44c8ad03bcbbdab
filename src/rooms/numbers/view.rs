//! What the room shows, as a plain route and as a packed link.

use twisty::{Metric, PuzzleKind};

use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Page, Route};

/// A section's number is its code in links, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Overview = 0,
    Census = 1,
    Subgroup = 2,
    Lower = 3,
    Upper = 4,
}

impl Section {
    pub const ALL: [Self; 5] =
        [Self::Overview, Self::Census, Self::Subgroup, Self::Lower, Self::Upper];
    const NAMES: [&str; 5] = ["overview", "census", "subgroup", "lower", "upper"];
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub section: Section,
    pub puzzle: PuzzleKind,
    pub metric: Metric,
    /// Whether the Pyraminx's tips count.
    pub tips: bool,
    pub logarithmic: bool,
    /// The moves of a subgroup, as typed.
    pub moves: String,
    /// The distance whose positions are shown.
    pub distance: Option<u32>,
    /// The page of those positions, from 0, where they are all listed.
    pub page: u32,
}

const SCALES: [&str; 2] = ["linear", "log"];
const ANSWERS: [&str; 2] = ["no", "yes"];

impl Default for View {
    fn default() -> Self {
        Self::of(PuzzleKind::Cube2)
    }
}

impl View {
    /// The puzzles whose every position can be counted.
    pub const SMALL: [PuzzleKind; 3] = [PuzzleKind::Cube2, PuzzleKind::Pyraminx, PuzzleKind::Skewb];

    /// What `#/numbers/PUZZLE` shows: a small puzzle's census, or a large one's lower bound.
    pub fn of(puzzle: PuzzleKind) -> Self {
        Self {
            section: if Self::SMALL.contains(&puzzle) { Section::Census } else { Section::Lower },
            puzzle,
            metric: Metric::Htm,
            tips: false,
            logarithmic: false,
            moves: String::new(),
            distance: None,
            page: 0,
        }
    }

    pub fn from_route(route: &Route) -> Result<Self, String> {
        if let Some(packed) = &route.packed {
            return packed.open().map_err(|error| error.to_string());
        }
        let mut view = match route.path.as_str() {
            "" => Self::default(),
            name => Self::of(
                name.parse().map_err(|error: errors::input::PuzzleError| error.to_string())?,
            ),
        };
        if let Some(moves) = route.value("moves") {
            (view.section, view.moves) = (Section::Subgroup, moves);
        }
        if let Some(section) = choice(route, "view", &Section::NAMES)? {
            view.section = Section::ALL[section];
        }
        view.metric =
            Metric::ALL[choice(route, "metric", &Metric::ALL.map(Metric::name))?.unwrap_or(0)];
        view.tips = choice(route, "tips", &ANSWERS)? == Some(1);
        view.logarithmic = choice(route, "scale", &SCALES)? == Some(1);
        view.distance = number(route, "distance")?;
        view.page = number(route, "page")?.unwrap_or(1).saturating_sub(1);
        Ok(view)
    }

    /// The plain route, without the values that go without saying.
    pub fn route(&self) -> String {
        let usual = Self::of(self.puzzle);
        let distance = self.distance.unwrap_or(0).to_string();
        let page = self.page.saturating_add(1).to_string();
        let values = [
            (self.section != usual.section, ("view", Section::NAMES[self.section as usize])),
            (self.section == Section::Subgroup, ("moves", &self.moves)),
            (self.metric != usual.metric, ("metric", self.metric.name())),
            (self.tips, ("tips", ANSWERS[1])),
            (self.logarithmic, ("scale", SCALES[1])),
            (self.distance.is_some(), ("distance", &distance)),
            (self.page > 0, ("page", &page)),
        ];
        let said = values.into_iter().filter_map(|(said, value)| said.then_some(value));
        Page::Numbers.route(self.puzzle.name(), &said.collect::<Vec<_>>())
    }

    pub fn link(&self) -> String {
        link::pack(Page::Numbers, self)
    }
}

fn choice(route: &Route, name: &str, options: &[&str]) -> Result<Option<usize>, String> {
    let Some(value) = route.value(name) else { return Ok(None) };
    let chosen = options.iter().position(|option| option.eq_ignore_ascii_case(&value));
    chosen
        .map(Some)
        .ok_or_else(|| format!("This link's {name} must be one of: {}.", options.join(", ")))
}

fn number(route: &Route, name: &str) -> Result<Option<u32>, String> {
    let number = route.value(name).map(|value| value.parse()).transpose();
    number.map_err(|_| format!("This link's {name} must be a whole number under four billion."))
}

impl Pack for View {
    const VERSION: u8 = 1;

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
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let section = *Section::ALL.get(bits.bits(3)? as usize).ok_or(LinkError::Newer)?;
        let puzzle = bits.puzzle()?;
        let (metric, tips, logarithmic) =
            (Metric::ALL[bits.choice(2)?], bits.flag()?, bits.flag()?);
        let moves = bits.text()?;
        let mut view = Self { section, metric, tips, logarithmic, moves, ..Self::of(puzzle) };
        if bits.flag()? {
            let mut number = || u32::try_from(bits.number()?).map_err(|_| LinkError::Damaged);
            (view.distance, view.page) = (Some(number()?), number()?);
        }
        Ok(view)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(link: &str) -> Result<View, String> {
        View::from_route(&Route::parse(link).map_err(|error| error.to_string())?)
    }

    #[test]
    fn frozen_links_open_the_same_views() {
        let subgroup = View {
            section: Section::Subgroup,
            moves: "U R'".to_owned(),
            metric: Metric::Qtm,
            logarithmic: true,
            distance: Some(200),
            page: 2,
            ..View::of(PuzzleKind::Cube3)
        };
        let with_tips = View { tips: true, ..View::of(PuzzleKind::Pyraminx) };
        for (view, plain, packed) in [
            (View::of(PuzzleKind::Megaminx), "#/numbers/megaminx", "#p/AgFqAADujR5B"),
            (with_tips, "#/numbers/pyraminx?tips=yes", "#p/AgEmgAABYR0D"),
            (
                subgroup,
                "#/numbers/3x3x3?view=subgroup&moves=U+R%27&metric=qtm&scale=log&distance=200&page=3",
                "#p/AgFDQRVIFIn5ACBA94Y8lQ",
            ),
        ] {
            assert_eq!([view.route(), view.link()], [plain, packed]);
            assert_eq!([open(plain), open(packed)], [Ok(view.clone()), Ok(view)]);
        }
    }

    #[test]
    fn a_route_may_be_short_but_not_wrong() {
        assert_eq!(open("#/numbers"), Ok(View::default()));
        assert_eq!(open("#/numbers/3X3X3?moves=U").unwrap().section, Section::Subgroup);
        for (link, cause) in [
            ("#/numbers/5x5x5", "no puzzle called"),
            ("#/numbers/skewb?view=top", "overview, census"),
            ("#/numbers/skewb?metric=stm", "htm, qtm"),
            ("#/numbers/skewb?distance=-1", "whole number"),
        ] {
            assert!(open(link).unwrap_err().contains(cause), "{link}");
        }
    }
}
