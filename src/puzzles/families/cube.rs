//! The n x n x n cubes, and the two supercubes.

use errors::notation::Unreadable;
use glam::Vec3;

use crate::definition::PieceKind::{Centre, Corner, Edge};
use crate::definition::{Anchor, Definition, Law, StickerStyle};
use crate::kind::PuzzleKind;
use crate::notation::{Meaning, NO_WIDE_MOVES, Notation};
use crate::solid::{Grip, Side, Solid};

pub(super) const COLOUR_SYMBOLS: &[&str] = &["WRGYOB", "⬜🟥🟩🟨🟧🟦"];

/// A big cube's link code is this plus its size.
const BIG_CUBE_CODES: u16 = 16;

const EVEN_LAWS: &[Law] = &[Law::OrientationSum(Corner)];
const ODD_LAWS: &[Law] = &[
    Law::Fixed(Centre),
    Law::OrientationSum(Corner),
    Law::OrientationSum(Edge),
    Law::CornerParity(Edge),
];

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
    }
}

pub(super) fn two() -> Definition {
    Definition {
        link_code: 0,
        is_small: true,
        census_moves: Some("U R F"),
        example_move_sets: &["U R", "U R2 F2", "U R F D L B"],
        least_scramble_distance: 4,
        ..any(2)
    }
}

pub(super) fn three() -> Definition {
    Definition {
        link_code: 1,
        supercube: PuzzleKind::Tartan,
        example_move_sets: &["U2 R2 F2 D2 L2 B2", "U R", "M U", "M E S", "(R U)", "U R F D L B"],
        ..any(3)
    }
}

pub(super) fn four() -> Definition {
    Definition {
        link_code: 2,
        supercube: PuzzleKind::Cube4Super,
        census_moves: Some("U R F Uw Rw Fw 3Uw 3Rw 3Fw"),
        ..any(4)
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

fn notation(size: u8, grips: &[Grip]) -> Notation {
    let mut notation = Notation {
        summary: match size {
            2 => "U R F D L B, and x y z",
            _ => "U R F D L B, wide moves such as Rw, M E S, and x y z",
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
