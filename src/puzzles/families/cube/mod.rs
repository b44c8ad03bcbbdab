//! The n x n x n cubes, and the two supercubes.

mod cases;
mod goals;
mod methods;

use errors::notation::Unreadable;
use glam::Vec3;

use crate::colours::*;
use crate::definition::PieceKind::{Centre, Corner, Edge};
use crate::definition::{Anchor, Definition, Law, StickerStyle};
use crate::kind::PuzzleKind;
use crate::notation::{Meaning, NO_WIDE_MOVES, Notation};
use crate::presentation::Neighbour::{Above, Below};
use crate::presentation::{Appearance, Controls, Guide, HOME_KEYS, Key, Solving, Stop};
use crate::solid::{Grip, Side, Solid};

pub(super) const COLOUR_SYMBOLS: &[&str] = &["WRGYOB", "⬜🟥🟩🟨🟧🟦"];

/// A big cube's link code is this plus its size.
const BIG_CUBE_CODES: u16 = 16;

/// The finder cannot number the pieces of a larger cube.
const LARGEST_WITH_STEPS: u8 = 5;

const EXAMPLE: &str = "Rw U2 F' Uw' R2 Fw D' L Rw2 B Uw F2 R' Fw2 U L2 Rw' D2 B' Uw2 R F Fw' U'";

/// How long a solution is shortened for, by size. The sizes between are interpolated.
const SHORTENING_MS: [(u32, u32); 7] =
    [(5, 1_500), (6, 5_000), (7, 10_000), (9, 15_000), (11, 20_000), (17, 30_000), (33, 60_000)];

const EVEN_LAWS: &[Law] = &[Law::OrientationSum(Corner)];
const ODD_LAWS: &[Law] = &[
    Law::Fixed(Centre),
    Law::OrientationSum(Corner),
    Law::OrientationSum(Edge),
    Law::CornerParity(Edge),
];

const PRESETS: &[Preset] = &[
    Preset::named("Standard", &[WHITE, RED, GREEN, YELLOW, ORANGE, BLUE]),
    Preset::named("Yellow on top", &[YELLOW, RED, BLUE, WHITE, ORANGE, GREEN]),
    Preset::named("Japanese", &[WHITE, RED, GREEN, BLUE, ORANGE, YELLOW]),
    Preset::colour_blind(&[WHITE, CLEAR_RED, CLEAR_GREEN, CLEAR_YELLOW, CLEAR_ORANGE, CLEAR_BLUE]),
];
const PLAID_PRESETS: &[Preset] = &[
    Preset::named("Standard", &[BLUE, GREEN, RED, YELLOW]),
    Preset::colour_blind(&[CLEAR_BLUE, CLEAR_GREEN, CLEAR_RED, CLEAR_YELLOW]),
];

pub(super) const GUIDE: Guide = Guide {
    first_hold: "Hold the puzzle any way up, with one face towards you.",
    tour: &[
        Stop::side("F", Above("U")),
        Stop::side("R", Above("U")),
        Stop::side("B", Above("U")),
        Stop::side("L", Above("U")),
        Stop::side("U", Below("F")),
        Stop::side("D", Above("F")),
    ],
    centre_marks: None,
    hold_for_scramble: "Start solved, with the U colour on top and the F colour in front.",
    hold_after_scramble: "Hold your puzzle just as the picture shows, with the F face towards you.",
};

const FACE_KEYS: &[Key] = &[("D", 's', 'l'), ("F", 'h', 'g'), ("B", 'w', 'o')];
const INNER_KEYS: &[Key] = &[
    ("Rw", 'u', 'm'),
    ("Lw", 'v', 'r'),
    ("Uw", ',', 'c'),
    ("Dw", 'z', '/'),
    ("M", '5', 'x'),
    ("M", '6', '.'),
    ("E", '2', '9'),
    ("S", '0', '1'),
];
const ROTATION_KEYS: &[Key] = &[("x", 't', 'b'), ("x", 'y', 'n'), ("y", ';', 'a'), ("z", 'p', 'q')];

pub(super) fn any(size: u8) -> Definition {
    let (kind, is_odd) = (PuzzleKind::cube(size).expect("the size of a cube"), size % 2 == 1);
    let (name, solid) = (format!("{size}x{size}x{size}"), solid(size));
    Definition {
        title: name.clone(),
        name,
        link_code: BIG_CUBE_CODES + u16::from(size),
        plain: kind,
        supercube: kind,
        cube_size: Some(size),
        is_small: false,
        anchor: if is_odd { Anchor::Core(Centre) } else { Anchor::Corner(["D", "B", "L"]) },
        laws: if is_odd { ODD_LAWS } else { EVEN_LAWS },
        notation: notation(size, &solid.grips),
        solid,
        solving_layers: (1..=size / 2).map(|depth| (1 << depth) - 1).collect(),
        solving_grips: 6,
        turns_name: if size < 4 { "face turns" } else { "outer block turns" },
        census_moves: None,
        example_move_sets: &["Rw2 Uw2 Fw2", "2R U2", "Rw U"],
        least_scramble_distance: 2,
        stickers: StickerStyle::Colours,
        colour_symbols: COLOUR_SYMBOLS,
        colours_like: PuzzleKind::Cube3,
        appearance: appearance(size),
        guide: GUIDE,
        controls: controls(size),
        solving: Solving {
            example: example(size),
            patterns: &[("Six spots", "[m, e]")],
            counting: "Outer block turn metric: any face or wide turn counts 1.",
            shortening_ms: shortening_ms(size),
            ..Solving::SLOW
        },
        goals: if size <= LARGEST_WITH_STEPS { goals::BIG } else { &[] },
        case_sets: &[],
        methods: &[],
    }
}

/// The same moves at every size, with the wide ones spread over all depths.
fn example(size: u8) -> &'static str {
    let mut depths = (2..=size / 2).cycle().step_by(1 + usize::from(size) / 16);
    let deepened = |name: &str| match name.contains('w').then(|| depths.next()).flatten() {
        Some(depth @ 3..) => format!("{depth}{name}"),
        _ => name.to_owned(),
    };
    // A definition is made once, and lasts as long as the program.
    EXAMPLE.split(' ').map(deepened).collect::<Vec<_>>().join(" ").leak()
}

fn shortening_ms(size: u8) -> u32 {
    let size = u32::from(size).clamp(SHORTENING_MS[0].0, SHORTENING_MS[SHORTENING_MS.len() - 1].0);
    let above = SHORTENING_MS.partition_point(|known| known.0 < size).max(1);
    let [(from, least), (to, most)] = [SHORTENING_MS[above - 1], SHORTENING_MS[above]];
    least + (most - least) * (size - from) / (to - from)
}

pub(super) fn two() -> Definition {
    Definition {
        link_code: 0,
        is_small: true,
        census_moves: Some("U R F"),
        example_move_sets: &["U R", "U R2 F2", "U R F D L B"],
        least_scramble_distance: 4,
        solving: Solving {
            example: "F U' R2 F' U R' F2 U2 R U' F",
            patterns: &[("Cube in a cube", "R F U' R2 U F' R U F2 R2")],
            has_quarter_turns: true,
            ..Solving::INSTANT
        },
        goals: goals::TWO,
        case_sets: &[cases::CLL],
        methods: &[methods::TWO],
        ..any(2)
    }
}

const SOLVING_THREE: Solving = Solving {
    example: "D2 F' R2 U L' B2 D' F R U2 B' L2 D R' F2 U' L B D2 R",
    patterns: &[
        ("Chequerboard", "U2 D2 F2 B2 L2 R2"),
        ("Six spots", "U D' R L' F B' U D'"),
        ("Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
        ("Superflip", "((M' U)4 x y')3"),
    ],
    ..Solving::SLOW
};

pub(super) fn three() -> Definition {
    Definition {
        link_code: 1,
        supercube: PuzzleKind::Tartan,
        example_move_sets: &["U2 R2 F2 D2 L2 B2", "U R", "M U", "M E S", "(R U)", "U R F D L B"],
        solving: Solving {
            has_quarter_turns: true,
            has_prover: true,
            typing_pause_ms: 120,
            shortening_ms: 400,
            ..SOLVING_THREE
        },
        goals: goals::THREE,
        case_sets: &[cases::PLL, cases::OLL],
        methods: &[methods::BEGINNER, methods::CFOP],
        ..any(3)
    }
}

pub(super) fn four() -> Definition {
    let any = any(4);
    Definition {
        link_code: 2,
        supercube: PuzzleKind::Cube4Super,
        census_moves: Some("U R F Uw Rw Fw 3Uw 3Rw 3Fw"),
        solving: Solving { patterns: &[("Six spots", "[2-3Rw, 2-3Uw]")], ..any.solving },
        ..any
    }
}

pub(super) fn tartan() -> Definition {
    Definition {
        name: "tartan".to_owned(),
        title: "Tartan".to_owned(),
        link_code: 6,
        laws: &[
            Law::Fixed(Centre),
            Law::OrientationSum(Corner),
            Law::OrientationSum(Edge),
            Law::CornerParity(Edge),
            Law::CentreTwistParity,
        ],
        stickers: StickerStyle::Plaids,
        colours_like: PuzzleKind::Tartan,
        // Plaids lie closer, so that they can be seen to run on into each other.
        appearance: Appearance {
            presets: PLAID_PRESETS,
            margin_and_rounding: (0.019, 0.06),
            ..appearance(3)
        },
        guide: Guide {
            centre_marks: Some(
                "With this tool, tap each centre until its arrow points to the side of its \
                 picture that must end up at the top of the face, as drawn here.",
            ),
            ..GUIDE
        },
        solving: SOLVING_THREE,
        goals: &[],
        case_sets: &[],
        methods: &[],
        ..three()
    }
}

pub(super) fn four_super() -> Definition {
    Definition {
        name: "4x4x4-super".to_owned(),
        title: "4x4x4 supercube".to_owned(),
        link_code: 7,
        laws: &[Law::OrientationSum(Corner), Law::CornerParity(Centre)],
        stickers: StickerStyle::NumberedCentres,
        colour_symbols: &[],
        guide: Guide {
            centre_marks: Some(
                "With this tool, tap each centre until it shows its place on its home face: 1 to \
                 4, in reading order on the net. Use the standard colours.",
            ),
            ..GUIDE
        },
        ..four()
    }
}

pub(super) fn solid(size: u8) -> Solid {
    let faces = vec![
        Side::new("U", "up", Vec3::Y),
        Side::new("R", "right", Vec3::X),
        Side::new("F", "front", Vec3::Z),
        Side::new("D", "down", Vec3::NEG_Y),
        Side::new("L", "left", Vec3::NEG_X),
        Side::new("B", "back", Vec3::NEG_Z),
    ];
    let depth = |cut| (f32::from(size) - 2.0 * f32::from(cut)) / f32::from(size);
    let cuts: Vec<f32> = (1..size).map(depth).collect();
    Solid {
        grips: Grip::alike(faces.iter().map(|face| (face.name, face.normal)), 4, &cuts),
        faces,
        net_root: "F",
        net_hinges: &[("U", "F"), ("R", "F"), ("D", "F"), ("L", "F"), ("B", "R")],
        spoken_order: &["U", "D", "F", "B", "R", "L"],
        mirror: Vec3::X,
    }
}

pub(super) fn appearance(size: u8) -> Appearance {
    let shrinking = 4.0 / f32::from(size.max(4));
    Appearance {
        presets: PRESETS,
        yaw: 0.56,
        pitch: 0.48,
        hides_layers: false,
        outlines_layers: size > 4,
        margin_and_rounding: match size {
            2 => (0.036, 0.15),
            3 => (0.028, 0.115),
            4..=12 => (0.022 * shrinking, 0.085 * shrinking),
            // Round corners would be too small to see, and take three times as long to draw.
            _ => (0.022 * shrinking, 0.0),
        },
        // A name must not hide the four stickers under it while they are large enough to read.
        badge_radius: if (6..=9).contains(&size) { 0.14 } else { 0.19 },
        badge_reach: 1.0,
        arrow_width: 0.052 * shrinking.max(0.85),
        arrow_depth: 0.5,
    }
}

pub(super) fn controls(size: u8) -> Controls {
    Controls {
        more_moves: match size {
            2 => "x y z",
            3 => "M E S x y z Uw Rw Fw Dw Lw Bw",
            _ => "2U 2R 2F 2D 2L 2B x y z",
        },
        keys: [HOME_KEYS, FACE_KEYS, if size > 2 { INNER_KEYS } else { &[] }, ROTATION_KEYS]
            .concat(),
    }
}

fn notation(size: u8, grips: &[Grip]) -> Notation {
    let mut notation = Notation {
        summary: match size {
            2 => "U R F D L B, and x y z",
            3 | 4 => "U R F D L B, wide moves such as Rw, M E S, and x y z",
            _ => {
                "U R F D L B, wide moves such as Rw and 3Rw, inner layers such as 2R, M E S, and x y z"
            }
        },
        explanation: if size < 4 {
            "A letter turns that face a quarter clockwise, a prime (') turns it back, and a 2 is \
             a half turn. A metric says what counts as one move. Press R twice: R2 is one face \
             turn, but two quarter turns. Turning the whole cube counts nothing."
        } else {
            "R turns the right face a quarter clockwise, Rw the two right layers together, and 2R \
             the inner one alone. In the outer block turn metric, any turn of layers that start \
             at a face counts 1. So 2R counts 2, and turning the whole cube counts nothing."
        },
        ..Notation::default()
    };
    for grip in grips {
        let name = grip.name;
        let [lower, wide] = match size {
            2 => [NO_WIDE_MOVES; 2],
            3 => [Meaning::Wide, Meaning::Wide],
            _ => [Meaning::ByDialect, Meaning::Wide],
        };
        if lower == Meaning::ByDialect {
            let both = format!("{name}{}", name.to_ascii_lowercase());
            notation.reads(both, name, Meaning::SliceDialectWide);
        }
        notation.add_grip(grip, [Meaning::Layer, lower, wide]);
    }
    let all = grips[0].all_layers();
    for (name, grip) in [("x", "R"), ("y", "U"), ("z", "F")] {
        notation.reads_either_case(name, grip, &Meaning::Fixed(all));
        notation.writes(name, grip, Meaning::Fixed(all));
    }
    let inner = match all >> 1 & !1 {
        0 => Meaning::Refused(Unreadable::NoMiddleLayer),
        layers => Meaning::Fixed(layers),
    };
    for (name, grip) in [("M", "L"), ("E", "D"), ("S", "F")] {
        notation.reads_either_case(name, grip, &inner);
        if size % 2 == 1 {
            notation.writes(name, grip, Meaning::Fixed(1 << (size / 2)));
        }
    }
    notation
}
