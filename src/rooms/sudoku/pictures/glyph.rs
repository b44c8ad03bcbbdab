//! Numbers drawn with strokes. No font can be trusted to make a 6 exactly a turned 9, or an 8 the
//! same upside down, and text would name the number to anyone who read the page's source.

use draw::shapes::{Path, Vec2, vec2};

/// Each digit as one stroke in a box 20 wide and 36 tall: its start, and then the control point
/// and the end of each curve. The 9 is the 6, turned.
#[rustfmt::skip]
const STROKES: [&[i8]; 9] = [
    &[0, -18,  10, -18, 10, 0,  10, 18, 0, 18,  -10, 18, -10, 0,  -10, -18, 0, -18],
    &[-7, -10,  -1, -13, 3, -18,  3, 0, 3, 18],
    &[-9, -11,  -7, -18, 0, -18,  9, -18, 9, -9,  9, -1, -10, 18,  0, 18, 10, 18],
    &[-9, -13,  -6, -18, 0, -18,  9, -18, 9, -10,  9, -1, -2, -1,  10, -1, 10, 8,  10, 18, 0, 18,
      -7, 18, -10, 12],
    &[5, 18,  5, 0, 5, -18,  -3, -4, -11, 9,  0, 9, 11, 9],
    &[8, -18,  0, -18, -7, -18,  -7, -10, -8, -2,  -4, -5, 0, -5,  10, -5, 10, 6,  10, 18, 0, 18,
      -7, 18, -10, 12],
    &[7, -16,  4, -18, 1, -18,  -10, -18, -10, 4,  -10, 18, 0, 18,  10, 18, 10, 7,  10, -4, 0, -4,
      -8, -4, -10, 4],
    &[-10, -18,  0, -18, 10, -18,  0, -2, -3, 18],
    &[0, 0,  9, 0, 9, -9,  9, -18, 0, -18,  -9, -18, -9, -9,  -9, 0, 0, 0,  9, 0, 9, 9,  9, 18, 0, 18,
      -9, 18, -9, 9,  -9, 0, 0, 0],
];

/// From the strokes' units to a cell's, which is 100 across.
const SCALE: f32 = 1.3;

/// The direction in which "right" points after some quarter turns clockwise.
pub(super) fn quarter_turns(count: u8) -> Vec2 {
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][usize::from(count % 4)]
}

/// A number from 1 to 16, upright about the origin.
pub(super) fn number(number: u8) -> Path {
    let mut path = Path::default();
    if number >= 10 {
        add_digit(&mut path, 1, -15.0);
    }
    add_digit(&mut path, number % 10, if number >= 10 { 10.0 } else { 0.0 });
    path
}

fn add_digit(path: &mut Path, digit: u8, shift: f32) {
    let (stroke, sign) =
        STROKES.get(usize::from(digit)).map_or((STROKES[6], -1.0), |&own| (own, 1.0));
    let point = |at: usize| {
        (vec2(stroke[at].into(), stroke[at + 1].into()) * sign + Vec2::X * shift) * SCALE
    };
    path.move_to(point(0));
    for at in (2..stroke.len()).step_by(4) {
        path.curve_to(point(at), point(at + 2));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_six_is_a_turned_nine_and_an_eight_is_its_own_turn() {
        assert_eq!(number(6).mapped(&|point| -point), number(9));
        let points: Vec<&[i8]> = STROKES[8].chunks(2).collect();
        assert!(points.iter().all(|point| points.contains(&&[-point[0], -point[1]][..])));
    }
}
