//! The order in which to paint the faces, and how to hold the puzzle for each.

use draw::puzzle::Palette;
use twisty::painting::has_fixed_centres;
use twisty::{Painting, PieceKind, Puzzle, PuzzleKind};

const FIRST_HOLD: &str = "Hold the puzzle any way up, with one face towards you. Remember this \
    hold: the solution starts from it.";
const TO_THE_LEFT: &str =
    "Turn the whole puzzle to the left, so that its right side faces you. Keep the top on top.";

const CUBE_TOUR: [(&str, &str); 6] = [
    ("F", FIRST_HOLD),
    ("R", TO_THE_LEFT),
    ("B", TO_THE_LEFT),
    ("L", TO_THE_LEFT),
    ("U", "Turn it left once more, back to the first hold. Then tip the top towards you."),
    ("D", "Go back to the first hold. Then tip the bottom towards you."),
];

const PYRAMINX_TOUR: [(&str, &str); 4] = [
    (
        "F",
        "Hold it point up, with one face towards you. Remember this hold: the solution starts \
         from it.",
    ),
    (
        "R",
        "Bring the right face towards you, and tilt it so that the top point is at the upper left.",
    ),
    (
        "L",
        "Go back to the first hold. Bring the left face towards you, and tilt it so that the \
         top point is at the upper right.",
    ),
    ("D", "Go back to the first hold. Then tip the bottom towards you, point down."),
];

/// The face to paint at one step of the tour, and how to get there in the hand.
pub(super) fn stop(painting: &Painting, palette: &Palette, step: usize) -> (usize, String) {
    let puzzle = painting.puzzle();
    let (name, words) = match puzzle.kind {
        PuzzleKind::Megaminx => (puzzle.faces[step].name, ""),
        PuzzleKind::Pyraminx => PYRAMINX_TOUR[step],
        _ => CUBE_TOUR[step],
    };
    let face = puzzle.face_named(name).unwrap_or_default();
    let Some(by_centres) = by_centres(painting, palette, face) else {
        return (face, words.to_owned());
    };
    match step {
        0 => (face, by_centres + " If your centres differ, hold it any way and paint over them."),
        _ => (face, [words, " ", &by_centres].concat()),
    }
}

/// The hold in terms of centres, on puzzles where they never move.
fn by_centres(painting: &Painting, palette: &Palette, face: usize) -> Option<String> {
    let puzzle = painting.puzzle();
    let centre = |face| {
        let slot =
            puzzle.slots(PieceKind::Centre).nth(face).filter(|_| has_fixed_centres(puzzle.kind))?;
        Some(palette.name(painting.colours()[puzzle.pieces[slot].stickers[0]]?.into()))
    };
    let (neighbour, side) = match neighbour(puzzle, face, -1.0) {
        Some(above) => (above, "above"),
        None => (neighbour(puzzle, face, 1.0)?, "below"),
    };
    Some(format!(
        "Have the {} centre facing you, with the {} centre {side} it.",
        centre(face)?,
        centre(neighbour)?
    ))
}

/// The face that touches this one straight down its picture, or straight up it for -1.
fn neighbour(puzzle: &Puzzle, face: usize, direction: f32) -> Option<usize> {
    let face = &puzzle.faces[face];
    puzzle.faces.iter().position(|other| {
        let place = face.flatten(other.normal);
        other.normal.dot(face.normal) > -0.1 && place.x.abs() < 0.1 && place.y * direction > 0.5
    })
}
