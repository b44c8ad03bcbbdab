//! Links to and from Twizzle and alg.cubing.net.

use twisty::{Puzzle, PuzzleKind, Turn, notation, sequence};

/// The puzzle, and the moves that lead to the position that the link shows when it opens.
pub(super) fn read(link: &str) -> Result<(PuzzleKind, String), String> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let query = query.split('#').next().unwrap_or_default();
    let value = |names: &[&str]| {
        let mut parameters = form_urlencoded::parse(query.as_bytes());
        parameters
            .find(|(name, _)| names.contains(&name.as_ref()))
            .map(|(_, value)| value.into_owned())
            .unwrap_or_default()
    };
    let (setup, moves, ends_at_setup) = if address.contains("twizzle.net") {
        let anchor = value(&["setup-anchor", "experimental-setup-anchor"]);
        (value(&["setup-alg", "experimental-setup-alg"]), value(&["alg"]), anchor == "end")
    } else if address.contains("alg.cubing.net") {
        let ends_at_setup =
            matches!(value(&["type"]).as_str(), "alg" | "reconstruction-end-with-setup");
        (unescape(&value(&["setup"])), unescape(&value(&["alg"])), ends_at_setup)
    } else {
        return Err("Only links to Cubarium, Twizzle and alg.cubing.net can be read.".to_owned());
    };
    if !value(&["puzzle-description"]).is_empty() {
        return Err(
            "This link describes a puzzle of its own, which Cubarium does not have.".to_owned()
        );
    }
    let kind = match value(&["puzzle"]).as_str() {
        "" => PuzzleKind::Cube3,
        name => name.parse().map_err(|unknown: errors::input::PuzzleError| unknown.to_string())?,
    };
    let moves = if ends_at_setup && !moves.is_empty() { format!("(\n{moves}\n)'") } else { moves };
    match (setup.trim(), moves.trim()) {
        ("", "") => Err("This link holds no moves.".to_owned()),
        (only, "") | ("", only) => Ok((kind, only.to_owned())),
        (setup, moves) => Ok((kind, format!("// setup\n{setup}\n// moves\n{moves}"))),
    }
}

/// alg.cubing.net writes a prime as `-` and a space as `_`, and so must escape those two.
fn unescape(text: &str) -> String {
    let steps = [("-", "'"), ("&#45;", "-"), ("&#2b;", "+"), ("_", " "), ("&#95;", "_")];
    steps.into_iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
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
