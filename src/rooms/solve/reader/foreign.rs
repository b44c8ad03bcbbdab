//! Other sites' links: Twizzle, alg.cubing.net, CubeDB and VisualCube.

use errors::Report;
use errors::input::{InputError, InputNote};
use twisty::{Puzzle, PuzzleKind, Turn, notation, sequence};

/// How an address may start without its `https://`.
pub(super) const HOSTS: [&str; 7] = [
    "alpha.twizzle.net",
    "twizzle.net",
    "alg.cubing.net",
    "cubedb.net",
    "cube.rider.biz",
    "visualcube.",
    "www.",
];

/// The position on which a link opens.
pub(super) struct Opening {
    pub(super) kind: PuzzleKind,
    /// Moves, or else a sticker string.
    pub(super) text: String,
    pub(super) is_stickers: bool,
    pub(super) note: Option<InputNote>,
}

struct Query<'a>(&'a str);

impl Query<'_> {
    /// The value of the first parameter with one of these names, or the empty text.
    fn value(&self, names: &[&str]) -> String {
        let mut parameters = form_urlencoded::parse(self.0.as_bytes());
        let found = parameters.find(|(name, _)| names.contains(&name.as_ref()));
        found.map(|(_, value)| value.trim().to_owned()).unwrap_or_default()
    }

    /// alg.cubing.net writes a prime as `-` and a space as `_`, and so must escape those two.
    fn escaped_moves(&self, name: &str) -> String {
        let steps = [("-", "'"), ("&#45;", "-"), ("&#2b;", "+"), ("_", " "), ("&#95;", "_")];
        let text =
            steps.into_iter().fold(self.value(&[name]), |text, (from, to)| text.replace(from, to));
        text.trim().to_owned()
    }

    /// Sites write a cube as `3x3x3`, `3x3` or `3`.
    fn puzzle(&self) -> Result<PuzzleKind, Report> {
        if !self.value(&["puzzle-description"]).is_empty() {
            return Err(InputError::CustomPuzzle.into());
        }
        let name = self.value(&["puzzle", "pzl"]);
        let size = name.split('x').next().filter(|size| !size.is_empty()).unwrap_or("3");
        let cube = format!("{size}x{size}x{size}");
        Ok(if cube.starts_with(&name) && size.parse::<u8>().is_ok() { cube } else { name }
            .parse()?)
    }
}

/// A setup, and the moves that another site plays after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reconstruction {
    pub kind: PuzzleKind,
    pub setup: String,
    pub moves: String,
}

impl Reconstruction {
    /// What a link to Twizzle, alg.cubing.net or CubeDB plays, if the text is one.
    pub fn read(text: &str) -> Option<Self> {
        let (address, query) =
            split(Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?);
        let (setup, moves, ends_at_setup) = played(&address, &query)?;
        let setup = if ends_at_setup {
            format!("{setup}\n{}", undone(&moves)).trim().to_owned()
        } else {
            setup
        };
        Some(Self { kind: query.puzzle().ok()?, setup, moves })
            .filter(|it| it.setup.len() + it.moves.len() > 0)
    }
}

fn split(link: &str) -> (String, Query<'_>) {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    (address.to_ascii_lowercase(), Query(query.split('#').next().unwrap_or_default()))
}

/// The setup, the moves, and whether the moves end at the setup instead of starting there.
fn played(address: &str, query: &Query<'_>) -> Option<(String, String, bool)> {
    if address.contains("twizzle.net") {
        let anchor = query.value(&["setup-anchor", "experimental-setup-anchor"]);
        Some((
            query.value(&["setup-alg", "experimental-setup-alg"]),
            query.value(&["alg"]),
            anchor == "end",
        ))
    } else if address.contains("alg.cubing.net") {
        let ends_at_setup =
            matches!(query.value(&["type"]).as_str(), "alg" | "reconstruction-end-with-setup");
        Some((query.escaped_moves("setup"), query.escaped_moves("alg"), ends_at_setup))
    } else {
        address
            .contains("cubedb.net")
            .then(|| (query.escaped_moves("scramble"), query.escaped_moves("alg"), false))
    }
}

pub(super) fn read(link: &str) -> Result<Opening, Report> {
    let (address, query) = split(link);
    let (setup, moves, ends_at_setup) = match played(&address, &query) {
        Some(played) => played,
        None if address.contains("visualcube") => return visual_cube(&query),
        None => return Err(InputError::UnknownSite.into()),
    };
    let (text, note) = match (setup.is_empty(), moves.is_empty()) {
        (true, true) => return Err(InputError::NoMoves.into()),
        (false, true) => (setup, None),
        (true, false) if ends_at_setup => (undone(&moves), None),
        (true, false) => (moves, None),
        (false, false) if ends_at_setup => {
            (format!("// setup\n{setup}\n// moves\n{}", undone(&moves)), None)
        }
        (false, false) => (setup, Some(InputNote::LinkSetup)),
    };
    Ok(Opening { kind: query.puzzle()?, text, is_stickers: false, note })
}

/// VisualCube pictures moves, the case that moves solve, or stickers by face or by colour.
fn visual_cube(query: &Query<'_>) -> Result<Opening, Report> {
    let given = ["alg", "case", "fd", "fc"].map(|name| (name, query.value(&[name])));
    let mut given = given.into_iter().filter(|(_, text)| !text.is_empty());
    let (name, text) = given.next().ok_or(InputError::NoMoves)?;
    if let Some((other, _)) = given.next() {
        return Err(InputError::TwoPositions(name, other).into());
    }
    let text = if name == "case" { undone(&text) } else { text };
    Ok(Opening {
        kind: query.puzzle()?,
        text,
        is_stickers: matches!(name, "fd" | "fc"),
        note: None,
    })
}

/// On lines of their own, so that a comment at the end of the moves cannot hide the bracket.
fn undone(moves: &str) -> String {
    format!("(\n{moves}\n)'")
}

/// Opens a solution in Twizzle. Without a scramble, the solution undone sets up the position.
pub fn twizzle_link(kind: PuzzleKind, scramble: Option<&[Turn]>, solution: &[Turn]) -> String {
    let puzzle = Puzzle::get(kind);
    let setup = notation::spell(puzzle, scramble.unwrap_or(&sequence::invert(puzzle, solution)));
    let mut link = format!("https://alpha.twizzle.net/edit/?puzzle={}", kind.plain());
    for (name, moves) in [("&setup-alg=", setup), ("&alg=", notation::spell(puzzle, solution))] {
        link.push_str(name);
        link.extend(form_urlencoded::byte_serialize(moves.as_bytes()));
    }
    link
}
