//! The Pyraminx: a tetrahedron cut in three layers under each vertex.

use glam::{Vec3, vec3};

use crate::definition::PieceKind::{Corner, Edge, Tip};
use crate::definition::{Anchor, Definition, Law, StickerStyle};
use crate::kind::PuzzleKind;
use crate::notation::{Meaning, NO_WIDE_MOVES, Notation};
use crate::solid::{Grip, Side, Solid};

pub(super) fn definition() -> Definition {
    let solid = solid();
    Definition {
        name: "pyraminx".to_owned(),
        title: "Pyraminx".to_owned(),
        link_code: 3,
        plain: PuzzleKind::Pyraminx,
        supercube: PuzzleKind::Pyraminx,
        cube_size: None,
        is_small: true,
        anchor: Anchor::Core(Corner),
        laws: &[
            Law::Fixed(Corner),
            Law::Fixed(Tip),
            Law::OrientationSum(Edge),
            Law::EvenPermutation(Edge),
        ],
        notation: notation(&solid.grips),
        solid,
        solving_layers: vec![0b11, 0b1],
        solving_grips: 4,
        turns_name: "corner turns",
        census_moves: Some("U L R B"),
        example_move_sets: &["U R", "U L R"],
        least_scramble_distance: 6,
        stickers: StickerStyle::Colours,
        colour_symbols: &["GRBY", "🟩🟥🟦🟨"],
        colours_like: PuzzleKind::Pyraminx,
    }
}

fn solid() -> Solid {
    let (side, forward) = (6f32.sqrt() / 3.0, 2f32.sqrt() / 3.0);
    let left = vec3(-side, -1.0 / 3.0, forward);
    let right = vec3(side, -1.0 / 3.0, forward);
    let back = vec3(0.0, -1.0 / 3.0, -2.0 * forward);
    // A vertex is 3 from the origin and its base is 1, so these cut the height in thirds.
    let cuts = [5.0 / 3.0, 1.0 / 3.0];
    Solid {
        faces: vec![
            Side::new("F", "front", -back),
            Side::new("L", "left", -right),
            Side::new("R", "right", -left),
            Side::new("D", "down", Vec3::NEG_Y),
        ],
        grips: Grip::alike([("U", Vec3::Y), ("L", left), ("R", right), ("B", back)], 3, &cuts),
        net_root: "F",
        net_hinges: &[("L", "F"), ("R", "F"), ("D", "F")],
        spoken_order: &["D", "F", "R", "L"],
        mirror: Vec3::X,
    }
}

fn notation(grips: &[Grip]) -> Notation {
    let mut notation = Notation {
        two_move_names: &["BL", "BR"],
        summary: "U L R B, and the tips u l r b",
        explanation: "A capital turns two layers at a corner by a third, clockwise as you look at \
            that corner, and a small letter turns only its tip. A prime (') turns the other way. \
            Every turn counts 1, so there is only one metric.",
        ..Notation::default()
    };
    for (grip, opposite_face) in grips.iter().zip(["D", "BR", "BL", "F"]) {
        notation.add_grip(grip, [Meaning::Vertex, Meaning::Layer, NO_WIDE_MOVES]);
        notation.writes(grip.name.to_ascii_lowercase(), grip.name, Meaning::Layer);
        notation.writes(opposite_face, grip.name, Meaning::FarLayer);
    }
    notation.reads("y", "U", Meaning::Fixed(0b111));
    notation
}
