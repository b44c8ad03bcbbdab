//! A turn in plain words.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};
use twisty::{PieceKind, Position, Puzzle, Turn};

use crate::puzzle::directions::{corner, side, side_towards};
use crate::puzzle::skin::Skin;

/// What to do with the puzzle in the hand, as it stands in this position. The skin has the
/// holder's own colours only if they painted it.
pub fn describe(position: &Position, skin: &Skin, is_painted: bool, turn: Turn) -> String {
    let puzzle = position.puzzle();
    let turn = from_nearer_end(puzzle, turn);
    let way = if turn.amount > 0 { "clockwise" } else { "anticlockwise" };
    match puzzle.grip(turn).order {
        3 => round_corner(puzzle, turn, way),
        4 => in_quarters(puzzle, turn, way),
        _ => in_fifths(position, skin, is_painted, turn, way),
    }
}

/// The same turn, counted from the end of its axis that its layers are nearer to.
fn from_nearer_end(puzzle: &Puzzle, turn: Turn) -> Turn {
    let is_plainer = |other: &Turn| (other.layers, other.grip) < (turn.layers, turn.grip);
    turn.seen_from_opposite(puzzle).filter(is_plainer).unwrap_or(turn)
}

fn round_corner(puzzle: &Puzzle, turn: Turn, way: &str) -> String {
    let grip = puzzle.grip(turn);
    let what = match turn.layers {
        _ if turn.is_rotation(puzzle) => "the whole puzzle about",
        _ if grip.layer_count() == 2 => "the half round",
        0b001 => "just the tip at",
        0b011 => "the two layers at",
        0b010 => "the middle layer under",
        _ => "the layer opposite",
    };
    // A corner at the back cannot be looked at without losing the hold, so one side is followed.
    let normals = puzzle.faces.iter().map(|face| face.normal);
    let round_it = normals.filter(|normal| normal.dot(grip.axis) > 0.0);
    let in_sight = |normal: &Vec3| normal.dot(Vec3::new(0.3, 0.5, 1.0));
    let watched = round_it.max_by(|a, b| in_sight(a).total_cmp(&in_sight(b))).unwrap_or(Vec3::Z);
    let goal = Quat::from_axis_angle(grip.axis, -TAU / 3.0 * f32::from(turn.amount)) * watched;
    format!(
        "Turn {what} the {} corner a third of a turn {way}, looking straight at that corner. \
         Its {} side goes to the {}.",
        corner(grip.axis),
        side_towards(puzzle, watched),
        side_towards(puzzle, goal)
    )
}

fn in_quarters(puzzle: &Puzzle, turn: Turn, way: &str) -> String {
    let axis = puzzle.grip(turn).axis;
    let side = side_towards(puzzle, axis);
    let what = match (turn.layers.trailing_zeros(), turn.layers.count_ones()) {
        _ if turn.is_rotation(puzzle) => format!("the whole puzzle, as you would its {side} face,"),
        (0, 1) => format!("the {side} face"),
        (0, 2) => format!("the two {side} layers"),
        (0, 3) => format!("the three {side} layers"),
        (0, count) => format!("the {count} {side} layers"),
        (1, 1) => format!("the layer next to the {side} face"),
        (outer, 1) => format!("layer {} from the {side}", outer + 1),
        (outer, count) => format!("layers {} to {} from the {side}", outer + 1, outer + count),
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

fn in_fifths(position: &Position, skin: &Skin, is_painted: bool, turn: Turn, way: &str) -> String {
    let (puzzle, face) = (position.puzzle(), usize::from(turn.grip));
    let centre = puzzle.pieces[puzzle.orbit_slots(PieceKind::Centre)[face]].stickers[0];
    let colour = skin.label(position.facelets()[centre].sticker);
    let face = match is_painted {
        true => format!("the face with the {colour} centre"),
        false => format!("the {} face ({colour} in the picture)", side(puzzle, face)),
    };
    let what = match turn.layers {
        0b001 => "",
        0b010 => "the wide belt under ",
        0b011 => "all but the far layer, about ",
        _ => "the whole puzzle about ",
    };
    let angle = if turn.amount.abs() == 1 { "a fifth" } else { "two fifths" };
    format!("Turn {what}{face} {angle} of a turn {way}, looking straight at that face.")
}

#[cfg(test)]
mod tests {
    use twisty::PuzzleKind::{self, *};
    use twisty::notation::turns;

    use super::*;
    use crate::puzzle::Palette;

    fn words(kind: PuzzleKind, notation: &str, is_painted: bool) -> String {
        let skin = Skin::standard(kind, &Palette::standard(kind));
        describe(&Position::solved(kind), &skin, is_painted, turns(kind, notation)[0])
    }

    #[test]
    fn turns_are_told_as_the_holder_sees_them() {
        let cube9 = PuzzleKind::cube(9).unwrap();
        for (kind, notation, expected) in [
            (Cube3, "R", "the right face a quarter turn clockwise, so that its front goes up"),
            (Cube3, "L", "the left face a quarter turn clockwise, so that its front goes down"),
            (Cube3, "D'", "anticlockwise, so that its front goes to the left"),
            (Cube3, "B", "back face a quarter turn clockwise, so that its top goes to the left"),
            (Cube3, "M", "next to the right face a quarter turn anticlockwise, so that its front"),
            (Cube3, "M", "so that its front goes down"),
            (Cube4, "Uw2", "the two top layers half way round"),
            (cube9, "4Lw", "the 4 left layers"),
            (cube9, "7R2", "layer 3 from the left"),
            (Skewb, "y", "the whole puzzle, as you would its top face, a quarter turn clockwise"),
            (Skewb, "R'", "the bottom back right corner a third of a turn anticlockwise"),
            (Skewb, "U", "the top back left corner"),
            (Skewb, "L", "Its front side goes to the bottom."),
            (Pyraminx, "b", "just the tip at the back corner a third of a turn clockwise"),
            (Pyraminx, "U", "Its front side goes to the left."),
            (Megaminx, "DR2'", "the face with the pink centre two fifths of a turn anticlockwise"),
        ] {
            let words = words(kind, notation, true);
            assert!(words.contains(expected), "{notation}: {words}");
        }
    }

    #[test]
    fn a_colour_that_the_holder_did_not_paint_is_only_the_pictures() {
        let words = words(Megaminx, "DR", false);
        assert!(words.starts_with("Turn the lower back-right face (pink in the picture)"));
    }
}
