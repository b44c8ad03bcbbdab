//! The Megaminx: a dodecahedron cut under each face. Its faces have Twizzle's names.

use glam::{Vec3, vec3};

use crate::colours::*;
use crate::definition::PieceKind::{Centre, Corner, Edge};
use crate::definition::{Anchor, Definition, Law, StickerStyle};
use crate::goals::{NamedGoal, Part};
use crate::kind::PuzzleKind;
use crate::notation::{Meaning, Notation, OtherFaces};
use crate::presentation::{Appearance, Controls, Guide, HOME_KEYS, Key, Neighbour, Solving, Stop};
use crate::solid::{Grip, Side, Solid};

#[rustfmt::skip]
const COLOURS: &[u32] = &[
    WHITE, DARK_GREEN, RED, DARK_BLUE, YELLOW, PURPLE,
    CREAM, PINK, LIGHT_GREEN, ORANGE, LIGHT_BLUE, GREY,
];

const APPEARANCE: Appearance = Appearance {
    presets: &[Preset::named("Standard", COLOURS), Preset::colour_blind(COLOURS)],
    yaw: 0.2,
    pitch: 0.72,
    hides_layers: true,
    outlines_layers: false,
    margin_and_rounding: (0.014, 0.05),
    badge_radius: 0.135,
    badge_reach: 0.64,
    arrow_width: 0.03,
    arrow_depth: 0.5,
};

const GUIDE: Guide = Guide {
    first_hold: "Hold the puzzle with any face towards you, point up.",
    tour: &[
        Stop::side("U", Neighbour::Below("F")),
        Stop::beside("U", "F", "U"),
        Stop::beside("F", "R", "U"),
        Stop::beside("R", "BR", "U"),
        Stop::beside("BR", "BL", "U"),
        Stop::beside("BL", "L", "U"),
        Stop::beside("F", "FR", "F"),
        Stop::beside("R", "DR", "R"),
        Stop::beside("BR", "B", "BR"),
        Stop::beside("BL", "DL", "BL"),
        Stop::beside("L", "FL", "L"),
        Stop::beside("FL", "D", "FL"),
    ],
    centre_marks: None,
    hold_for_scramble: "Start solved, with the U colour on top and the F colour in front.",
    hold_after_scramble: "Keep the hold in which the scramble ended. Only the picture swings \
        round, to show each face.",
};

/// csTimer calls our FR and FL "DR" and "DL".
const KEYS: &[Key] = &[
    ("F", 'h', 'g'),
    ("BR", 'w', 'o'),
    ("FR", 's', 'l'),
    ("FL", 'c', ','),
    ("r", 'u', 'm'),
    ("l", 'v', 'r'),
    ("Uv", ';', 'a'),
    ("Lv", 'b', 't'),
    ("Rv", 'y', 'n'),
    ("Fv", 'p', 'q'),
];

const GOALS: &[NamedGoal] = &[NamedGoal::new(
    "star",
    "Star",
    "D",
    &[Part::Solved("D FR DR B DL FL D-FR D-DR D-B D-DL D-FL")],
)];

pub(super) fn definition() -> Definition {
    let solid = solid();
    Definition {
        name: "megaminx".to_owned(),
        title: "Megaminx".to_owned(),
        link_code: 5,
        plain: PuzzleKind::Megaminx,
        supercube: PuzzleKind::Megaminx,
        cube_size: None,
        is_small: false,
        anchor: Anchor::Core(Centre),
        laws: &[
            Law::Fixed(Centre),
            Law::OrientationSum(Corner),
            Law::OrientationSum(Edge),
            Law::EvenPermutation(Corner),
            Law::EvenPermutation(Edge),
        ],
        notation: notation(&solid.grips),
        solid,
        solving_layers: vec![0b1],
        solving_grips: 12,
        turns_name: "face turns",
        census_moves: None,
        example_move_sets: &["[R, U] [R', F]", "U R"],
        least_scramble_distance: 2,
        stickers: StickerStyle::Colours,
        colour_symbols: &[],
        colours_like: PuzzleKind::Megaminx,
        appearance: APPEARANCE,
        guide: GUIDE,
        controls: Controls { more_moves: "y", keys: [HOME_KEYS, KEYS].concat() },
        solving: Solving {
            example: "R++ D-- R-- D++ R++ D++ R-- D-- R++ D-- U'\nR-- D++ R++ D-- R-- D-- R++ D++ R-- D++ U",
            ..Solving::SLOW
        },
        goals: GOALS,
        case_sets: &[],
        methods: &[],
    }
}

fn solid() -> Solid {
    let ring = |names: [(&'static str, &'static str); 5], first_degrees: f32, height: f32| {
        (0u8..).zip(names).map(move |(step, (name, word))| {
            let (sine, cosine) = (first_degrees + 72.0 * f32::from(step)).to_radians().sin_cos();
            Side::new(name, word, vec3(2.0 * sine, height, 2.0 * cosine).normalize())
        })
    };
    let upper =
        [("F", "front"), ("R", "right"), ("BR", "back-right"), ("BL", "back-left"), ("L", "left")];
    let lower = [
        ("FR", "lower front-right"),
        ("DR", "lower back-right"),
        ("B", "back"),
        ("DL", "lower back-left"),
        ("FL", "lower front-left"),
    ];
    let mut faces = vec![Side::new("U", "up", Vec3::Y)];
    faces.extend(ring(upper, 0.0, 1.0).chain(ring(lower, 36.0, -1.0)));
    faces.push(Side::new("D", "down", Vec3::NEG_Y));
    Solid {
        grips: Grip::alike(faces.iter().map(|face| (face.name, face.normal)), 5, &[0.75, -0.75]),
        faces,
        net_root: "U",
        net_hinges: &[
            ("F", "U"),
            ("R", "U"),
            ("BR", "U"),
            ("BL", "U"),
            ("L", "U"),
            ("DR", "R"),
            ("D", "DR"),
            ("FR", "D"),
            ("B", "D"),
            ("DL", "D"),
            ("FL", "D"),
        ],
        spoken_order: &["U", "D", "F", "B", "R", "L", "BR", "BL", "FR", "FL", "DR", "DL"],
        mirror: Vec3::X,
    }
}

fn notation(grips: &[Grip]) -> Notation {
    let mut notation = Notation {
        pochmann: &[("R", "DR"), ("D", "D")],
        other_faces: Some(OtherFaces {
            owner: "TNoodle and csTimer",
            own: &[("DBR", "DR"), ("DBL", "DL")],
            shared: &[("DR", "FR"), ("DL", "FL")],
        }),
        summary: "U F R BR BL L FR DR B DL FL D, and R++ and D--",
        explanation: "A face’s name turns it a fifth clockwise, a 2 turns it two fifths, and a \
            prime (') turns the other way. The bounds count any turn of a face as 1. Scrambles \
            also use R++ and D++, which turn all but one face by two fifths.",
        ..Notation::default()
    };
    for grip in grips {
        notation.add_grip(grip, [Meaning::Layer, Meaning::Wide, Meaning::Wide]);
        notation.writes(grip.name.to_ascii_lowercase(), grip.name, Meaning::Wide);
    }
    notation.reads("y", "U", Meaning::Fixed(0b111));
    notation.reads("x", "U", Meaning::HalfRotation(&[("U", 1), ("F", -1), ("R", -2)]));
    notation
}
