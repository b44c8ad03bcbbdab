//! Which screen a link opens, and with what.

use errors::input::PuzzleError;
use errors::link::LinkError;
use puzzles::PuzzleKind;

use super::envelope::{LONGEST_FRAGMENT, PREFIX, Packed};

/// A room, or another screen. A room's number is the kind of its packed links, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Solve = 1,
    Numbers = 2,
    Tartan = 3,
    Sudoku = 4,
    Magic = 5,
    Analyse = 6,
    /// The player alone, for a frame in another site.
    Embed = 252,
    About = 253,
    Settings = 254,
    Home = 255,
}

impl Screen {
    pub const ROOMS: [Self; 6] =
        [Self::Solve, Self::Analyse, Self::Numbers, Self::Tartan, Self::Sudoku, Self::Magic];

    /// The first segment of its plain routes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Analyse => "analyse",
            Self::Numbers => "numbers",
            Self::Tartan => "tartan",
            Self::Sudoku => "sudoku",
            Self::Magic => "magic",
            Self::Embed => "embed",
            Self::About => "about",
            Self::Settings => "settings",
            Self::Home => "",
        }
    }

    /// A plain route to this screen, such as `#/solve/3x3x3?moves=R+U%27`.
    pub fn route(self, path: &str, values: &[(&str, &str)]) -> String {
        let slash = if path.is_empty() { "" } else { "/" };
        let mut route = ["#/", self.name(), slash, path].concat();
        for (index, (name, value)) in values.iter().enumerate() {
            route.extend([if index == 0 { "?" } else { "&" }, name, "="]);
            route.extend(form_urlencoded::byte_serialize(value.as_bytes()));
        }
        route
    }
}

/// A link, read. A packed link has no path and no query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub screen: Screen,
    /// What follows the screen's name, in lower case and without outer slashes, such as `3x3x3`.
    pub path: String,
    /// What follows the `?`, still form-encoded.
    pub query: String,
    pub packed: Option<Packed>,
}

impl Route {
    /// Reads a whole link, or the part from its `#` on. The empty text is the home screen.
    pub fn parse(link: &str) -> Result<Self, LinkError> {
        if link.len() > LONGEST_FRAGMENT {
            return Err(LinkError::TooLong);
        }
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        if fragment == "p" || fragment.starts_with(PREFIX) {
            return Self::parse_packed(fragment.get(PREFIX.len()..).unwrap_or_default());
        }
        let (place, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let place = place.trim_matches('/').to_ascii_lowercase();
        let (name, path) = place.split_once('/').unwrap_or((&place, ""));
        let mut screens = Screen::ROOMS.into_iter().chain([
            Screen::Embed,
            Screen::About,
            Screen::Settings,
            Screen::Home,
        ]);
        let screen = screens.find(|screen| screen.name() == name).ok_or(LinkError::NoSuchPage)?;
        Ok(Self { screen, path: path.to_owned(), query: query.to_owned(), packed: None })
    }

    /// Mail wraps long links, and sentences end in punctuation: neither is damage.
    fn parse_packed(text: &str) -> Result<Self, LinkError> {
        let decoded = form_urlencoded::parse(text.as_bytes()).next().unwrap_or_default().0;
        let mut code = decoded.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned();
        code.retain(|c| !c.is_whitespace());
        let packed = Packed::decode(&code)?;
        let screen = Screen::ROOMS.into_iter().find(|&screen| screen as u8 == packed.kind);
        let (path, query) = Default::default();
        Ok(Self { screen: screen.ok_or(LinkError::Newer)?, path, query, packed: Some(packed) })
    }

    /// The link that reads as this, from its `#`.
    pub fn fragment(&self) -> String {
        let plain = || format!("{}?{}", self.screen.route(&self.path, &[]), self.query);
        self.packed.as_ref().map_or_else(plain, Packed::fragment)
    }

    /// Whether it only names a place in the app, and brings nothing to show there.
    pub fn is_bare(&self) -> bool {
        self.packed.is_none() && self.query.is_empty()
    }

    /// The puzzle that the path starts with, or the default if there is no path.
    pub fn puzzle(&self) -> Result<PuzzleKind, PuzzleError> {
        let name = self.path.split('/').next().filter(|name| !name.is_empty());
        name.map_or(Ok(PuzzleKind::default()), str::parse)
    }

    /// What follows the puzzle in the path.
    pub fn tab(&self) -> &str {
        self.path.split_once('/').map_or("", |(_, tab)| tab)
    }

    /// The decoded value of the first parameter of this name.
    pub fn value(&self, name: &str) -> Option<String> {
        let mut parameters = form_urlencoded::parse(self.query.as_bytes());
        parameters.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }
}
