//! The Skewb: a cube cut in half across each of its long diagonals.

use errors::notation::Unreadable;
use glam::{Vec3, vec3};

use super::cube;
use crate::definition::{Anchor, Definition, Law, PieceKind, StickerStyle};
use crate::goals::{NamedGoal, Part};
use crate::kind::PuzzleKind;
use crate::notation::{Meaning, NO_WIDE_MOVES, Notation};
use crate::presentation::{Appearance, Guide, Solving};
use crate::solid::{Grip, Solid};

const GOALS: &[NamedGoal] = &[
    NamedGoal::new("face", "Face", "D", &[Part::Shows("D", "D*")]).anywhere().then("solved"),
    NamedGoal::new("layer", "Layer", "D", &[Part::Solved("D*")]).anywhere().then("solved"),
];

pub(super) fn definition() -> Definition {
    let solid = solid();
    Definition {
        name: "skewb".to_owned(),
        title: "Skewb".to_owned(),
        link_code: 4,
        plain: PuzzleKind::Skewb,
        supercube: PuzzleKind::Skewb,
        cube_size: None,
        is_small: true,
        anchor: Anchor::Corner(["U", "F", "R"]),
        laws: &[Law::ReachableCorners, Law::EvenPermutation(PieceKind::Centre)],
        notation: notation(&solid.grips),
        solid,
        solving_layers: vec![0b1],
        solving_grips: 4,
        turns_name: "corner turns",
        census_moves: None,
        example_move_sets: &["U R", "U L R"],
        least_scramble_distance: 7,
        stickers: StickerStyle::Colours,
        colour_symbols: cube::COLOUR_SYMBOLS,
        colours_like: PuzzleKind::Cube3,
        // Arrows near the cut cross every face, so even the hidden corner's can be seen.
        appearance: Appearance { badge_reach: 0.64, arrow_depth: 0.87, ..cube::appearance(3) },
        guide: Guide {
            hold_for_scramble: "Start solved, with the U colour on top and the F colour at the front left.",
            hold_after_scramble: "Hold it as the picture shows, with one face towards you: the \
                one that was at the front left as you scrambled.",
            ..cube::GUIDE
        },
        controls: cube::controls(2),
        solving: Solving {
            example: "R U' L B' R' U B L' U R' B",
            counting: "Each turn of a corner counts 1.",
            ..Solving::INSTANT
        },
        goals: GOALS,
        case_sets: &[],
        methods: &[],
    }
}

fn solid() -> Solid {
    let corners = [
        ("U", vec3(-1.0, 1.0, -1.0)),
        ("L", vec3(-1.0, -1.0, 1.0)),
        ("R", vec3(1.0, -1.0, -1.0)),
        ("B", vec3(-1.0, -1.0, -1.0)),
        ("D", vec3(1.0, -1.0, 1.0)),
        ("UR", vec3(1.0, 1.0, -1.0)),
        ("UL", vec3(-1.0, 1.0, 1.0)),
        ("F", vec3(1.0, 1.0, 1.0)),
    ];
    let uncut_axes = [("x", Vec3::X), ("y", Vec3::Y), ("z", Vec3::Z)];
    Solid {
        grips: [Grip::alike(corners, 3, &[0.0]), Grip::alike(uncut_axes, 4, &[])].concat(),
        // Its notation holds it with an edge towards you, so the mirror runs through that edge.
        mirror: vec3(1.0, 0.0, -1.0).normalize(),
        ..cube::solid(1)
    }
}

fn notation(grips: &[Grip]) -> Notation {
    let mut notation = Notation {
        two_move_names: &["UL", "UR"],
        summary: "U L R B, and x y z",
        explanation: "A letter turns half the puzzle by a third, clockwise round one corner, and \
            a prime (') turns the other way. The corner nearest you never moves. Every turn \
            counts 1, so there is only one metric.",
        ..Notation::default()
    };
    for grip in grips {
        if grip.cuts.is_empty() {
            notation.reads_either_case(grip.name, grip.name, &Meaning::Fixed(0b1));
            notation.writes(grip.name, grip.name, Meaning::Fixed(0b1));
        } else {
            let lower = Meaning::Refused(Unreadable::SkewbAlgorithmSheet);
            notation.add_grip(grip, [Meaning::Fixed(0b1), lower, NO_WIDE_MOVES]);
        }
    }
    notation
}
