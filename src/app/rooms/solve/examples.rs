//! What the room opens on, and patterns to aim for.

use twisty::PuzzleKind;

pub(super) fn scramble(kind: PuzzleKind) -> &'static str {
    match kind.plain() {
        PuzzleKind::Cube2 => "F U' R2 F' U R' F2 U2 R U' F",
        PuzzleKind::Cube4 => {
            "Rw U2 F' Uw' R2 Fw D' L Rw2 B Uw F2 R' Fw2 U L2 Rw' D2 B' Uw2 R F Fw' U'"
        }
        PuzzleKind::Pyraminx => "U L' B R' U' B L R B' U L' u r'",
        PuzzleKind::Skewb => "R U' L B' R' U B L' U R' B",
        PuzzleKind::Megaminx => {
            "R++ D-- R-- D++ R++ D++ R-- D-- R++ D-- U'\nR-- D++ R++ D-- R-- D-- R++ D++ R-- D++ U"
        }
        _ => "D2 F' R2 U L' B2 D' F R U2 B' L2 D R' F2 U' L B D2 R",
    }
}

/// Each pattern's name, and moves that make it.
pub(super) fn patterns(kind: PuzzleKind) -> &'static [(&'static str, &'static str)] {
    match kind.plain() {
        PuzzleKind::Cube2 => &[("Cube in a cube", "R F U' R2 U F' R U F2 R2")],
        PuzzleKind::Cube3 => &[
            ("Chequerboard", "U2 D2 F2 B2 L2 R2"),
            ("Six spots", "U D' R L' F B' U D'"),
            ("Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
            ("Superflip", "((M' U)4 x y')3"),
        ],
        PuzzleKind::Cube4 => &[("Six spots", "[2-3Rw, 2-3Uw]")],
        _ => &[],
    }
}
