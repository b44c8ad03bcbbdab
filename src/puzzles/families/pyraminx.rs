//! The Pyraminx: a tetrahedron cut in three layers under each vertex.

use glam::{Vec3, vec3};

use crate::colours::*;
use crate::definition::PieceKind::{Corner, Edge, Tip};
use crate::definition::{Anchor, Definition, Law, StickerStyle};
use crate::goals::NamedGoal;
use crate::goals::Part::{Placed, Solved};
use crate::kind::PuzzleKind;
use crate::methods::{Algorithm, Method, Stage};
use crate::notation::{Meaning, NO_WIDE_MOVES, Notation};
use crate::presentation::Neighbour::{Above, Below};
use crate::presentation::{Appearance, Controls, Guide, HOME_KEYS, Key, Solving, Stop};
use crate::solid::{Grip, Side, Solid};

const APPEARANCE: Appearance = Appearance {
    presets: &[
        Preset::named("Standard", &[GREEN, RED, BLUE, YELLOW]),
        Preset::colour_blind(&[CLEAR_GREEN, CLEAR_RED, CLEAR_BLUE, CLEAR_YELLOW]),
    ],
    yaw: 0.72,
    pitch: 0.36,
    hides_layers: false,
    outlines_layers: false,
    margin_and_rounding: (0.045, 0.24),
    badge_radius: 0.32,
    badge_reach: 1.0,
    arrow_width: 0.085,
    // Its layers widen towards their cuts, where an arrow has more room.
    arrow_depth: 0.68,
};

const GUIDE: Guide = Guide {
    first_hold: "Hold the puzzle with one face towards you, point up.",
    tour: &[
        Stop::side("F", Below("D")),
        Stop::side("R", Below("D")),
        Stop::side("L", Below("D")),
        Stop::side("D", Above("F")),
    ],
    centre_marks: None,
    hold_for_scramble: "Start solved, with the D colour at the bottom and the F colour in front.",
    hold_after_scramble: "Hold it as the picture shows: point up, with the face between U, L and \
        R towards you.",
};

const KEYS: &[Key] = &[
    ("B", 'w', 'o'),
    ("u", 'h', 'g'),
    ("l", 'v', 'r'),
    ("r", 'u', 'm'),
    ("b", 's', 'l'),
    ("Uv", ';', 'a'),
    ("Lv", 'b', 't'),
    ("Rv", 'y', 'n'),
    ("Bv", 'q', 'p'),
];

const GOALS: &[NamedGoal] =
    &[NamedGoal::new("v", "V", "D F", &[Solved("DFR DFL DRL DR DL")]).then("solved")];

const BEGINNER: Method = Method {
    name: "beginner",
    title: "Layer by layer",
    stages: &[
        Stage {
            title: "Bottom corners",
            one_by_one: &["DFR", "DFL", "DRL"],
            moves: "L R B",
            rule: "A corner is the piece under a tip. Hold the one with no {bottom} on it at the top, and \
                turn each of the other three until its {bottom} side faces down.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Bottom edges",
            one_by_one: &["DF", "DR", "DL"],
            moves: "U y",
            algorithms: &[
                Algorithm::new("the right insert", "R U' R'", "Face its place, and turn the top to bring it to the left of the front, with its {bottom} side away from you."),
                Algorithm::new("the left insert", "L' U L", "Face its place, and turn the top to bring it to the right of the front, with its {bottom} side away from you."),
            ],
            rule: "Find an edge with {bottom} on it, and face the side of its other colour. Turn the top \
                until the edge shows that colour in front, and insert it from the other hand. An edge that \
                is wrongly at the bottom comes out when you insert any other in its place.",
            on_the_way: "It is wrongly at the bottom. Insert another edge there, to push it out.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Place the top edges",
            parts: &[Solved("FRL"), Placed("FR FL RL")],
            algorithms: &[Algorithm::new(
                "the edge cycle",
                "R U R' U R U R' U",
                "No top edge is between its own colours. Cycle them, and turn the top until its corner matches.",
            )
            .repeated(&[1, 2])],
            rule: "Turn the top until its corner matches the bottom layer. If its edges are not between \
                their own colours, flipped or not, cycle them once or twice.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Flip the top edges",
            parts: &[Solved("FR FL RL")],
            moves: "y",
            algorithms: &[Algorithm::new("the edge flip", "R' L R L' U L' U' L", "Two edges are flipped. Face the side that has both.")],
            rule: "If two edges are flipped, face the side that has both, and flip them.",
            warning: "The bottom layer breaks up half way through this algorithm, and comes back at its end.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Tips",
            parts: &[Solved("*")],
            moves: "u l r b",
            rule: "Turn each tip until it matches the corner under it.",
            on_the_way: "Turn each tip until it matches the corner under it.",
            ..Stage::EMPTY
        },
    ],
};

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
        appearance: APPEARANCE,
        guide: GUIDE,
        controls: Controls { more_moves: "y", keys: [HOME_KEYS, KEYS].concat() },
        solving: Solving {
            example: "U L' B R' U' B L R B' U L' u r'",
            counting: "Each turn of a corner or a tip counts 1.",
            ..Solving::INSTANT
        },
        goals: GOALS,
        case_sets: &[],
        methods: &[BEGINNER],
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
