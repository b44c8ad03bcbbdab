//! A turn in plain words, for someone who knows no notation.

use glam::Vec3;
use twisty::{PieceKind, Position, Puzzle, PuzzleKind, Turn};

use super::Skin;

const CUBE_SIDES: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];

/// What to do with the puzzle in the hand, as it stands in this position.
pub fn describe(position: &Position, skin: &Skin, turn: Turn) -> String {
    let puzzle = position.puzzle();
    let turn = from_nearer_end(puzzle, turn);
    let way = if turn.amount > 0 { "clockwise" } else { "anticlockwise" };
    let grip = puzzle.grip(turn);
    if grip.order == 4 {
        return describe_on_cube(puzzle, turn, way);
    }
    let (what, landmark) = match puzzle.kind {
        PuzzleKind::Megaminx => {
            let mut centres =
                puzzle.slots(PieceKind::Centre).map(|slot| puzzle.pieces[slot].stickers[0]);
            let place = centres.nth(turn.grip.into()).expect("a centre on each face");
            let colour = skin.label(position.facelets()[place].sticker);
            let what = match turn.layers {
                0b001 => "the face",
                0b010 => "the wide belt under the face",
                0b011 => "all but the far layer, about the face",
                _ => "the whole puzzle about the face",
            };
            (what, format!("with the {colour} centre"))
        }
        kind => {
            let what = match (kind, turn.layers) {
                _ if turn.is_rotation(puzzle) => "the whole puzzle about",
                (PuzzleKind::Skewb, _) => "the half of the puzzle round",
                (_, 0b001) => "just the tip at",
                (_, 0b011) => "the two layers at",
                (_, 0b010) => "the middle layer under",
                _ => "the layer opposite",
            };
            (what, format!("the {} corner", corner_name(kind, grip.axis)))
        }
    };
    let (angle, towards) = match (grip.order, turn.amount.abs()) {
        (3, _) => ("a third", "corner"),
        (_, 1) => ("a fifth", "face"),
        _ => ("two fifths", "face"),
    };
    format!("Turn {what} {landmark} {angle} of a turn {way}, looking straight at that {towards}.")
}

/// The same turn, counted from the end of its axis that its layers are nearer to.
fn from_nearer_end(puzzle: &Puzzle, turn: Turn) -> Turn {
    let is_plainer = |other: &Turn| (other.layers, other.grip) < (turn.layers, turn.grip);
    turn.seen_from_opposite(puzzle).filter(is_plainer).unwrap_or(turn)
}

fn describe_on_cube(puzzle: &Puzzle, turn: Turn, way: &str) -> String {
    let axis = puzzle.grip(turn).axis;
    let side = side_towards(puzzle, axis);
    let what = match turn.layers {
        _ if turn.is_rotation(puzzle) => format!("the whole puzzle, as you would its {side} face,"),
        0b001 => format!("the {side} face"),
        0b011 => format!("the two {side} layers"),
        0b111 => format!("the three {side} layers"),
        0b010 => format!("the layer next to the {side} face"),
        _ => format!("the inner layers, as you would the {side} face,"),
    };
    if turn.amount.abs() == 2 {
        return format!("Turn {what} half way round, in either direction.");
    }
    // A beginner goes by what is in front of them, not by a clock on a face that they cannot see.
    let watched = if axis.z.abs() > 0.5 { Vec3::Y } else { Vec3::Z };
    let heading = match side_towards(puzzle, watched.cross(axis) * f32::from(turn.amount)) {
        "top" => "up",
        "bottom" => "down",
        "left" => "to the left",
        _ => "to the right",
    };
    let watched = side_towards(puzzle, watched);
    format!("Turn {what} a quarter turn {way}, so that its {watched} goes {heading}.")
}

fn side_towards(puzzle: &Puzzle, direction: Vec3) -> &'static str {
    let face = puzzle.faces.iter().position(|face| face.normal.dot(direction) > 0.5);
    CUBE_SIDES[face.expect("an axis of a cube")]
}

fn corner_name(kind: PuzzleKind, axis: Vec3) -> String {
    // A Skewb is held with the edge between its F and R faces towards you.
    let axis = match kind {
        PuzzleKind::Skewb => Vec3::new(axis.x - axis.z, axis.y, axis.x + axis.z),
        _ => axis,
    };
    let side = match (axis.x, axis.z) {
        (..-0.1, _) => "left",
        (0.1.., _) => "right",
        (_, ..-0.1) => "back",
        (_, 0.1..) => "front",
        _ => "top",
    };
    match kind {
        PuzzleKind::Skewb => format!("{} {side}", if axis.y > 0.0 { "top" } else { "bottom" }),
        _ => side.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use twisty::notation::turns;

    use super::super::Palette;
    use super::*;

    #[test]
    fn turns_are_told_as_the_holder_sees_them() {
        use PuzzleKind::*;
        for (kind, notation, expected) in [
            (Cube3, "R", "the right face a quarter turn clockwise, so that its front goes up"),
            (Cube3, "L", "the left face a quarter turn clockwise, so that its front goes down"),
            (Cube3, "D'", "anticlockwise, so that its front goes to the left"),
            (
                Cube3,
                "B",
                "the back face a quarter turn clockwise, so that its top goes to the left",
            ),
            (
                Cube3,
                "M",
                "next to the right face a quarter turn anticlockwise, so that its front goes down",
            ),
            (Cube4, "Uw2", "the two top layers half way round"),
            (Skewb, "y", "the whole puzzle, as you would its top face, a quarter turn clockwise"),
            (Skewb, "R'", "the bottom right corner a third of a turn anticlockwise"),
            (Skewb, "U", "the top back corner"),
            (Pyraminx, "b", "just the tip at the back corner a third of a turn clockwise"),
            (Megaminx, "DR2'", "the face with the pink centre two fifths of a turn anticlockwise"),
        ] {
            let skin = Skin::standard(kind, &Palette::standard(kind));
            let words = describe(&Position::solved(kind), &skin, turns(kind, notation)[0]);
            assert!(words.contains(expected), "{notation}: {words}");
        }
    }
}
