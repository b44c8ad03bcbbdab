//! Each puzzle's solid, cuts and net: all that is written down rather than derived.

use glam::{Vec3, vec3};

use super::Grip;
use crate::PuzzleKind;

pub(crate) struct Solid {
    /// Names and outward normals.
    pub(crate) faces: Vec<(&'static str, Vec3)>,
    pub(crate) grips: Vec<Grip>,
    /// The face whose rightward direction on the net is the x axis.
    pub(crate) net_root: &'static str,
    /// Each other face, and the face that it hangs from on the net.
    pub(crate) net_hinges: &'static [(&'static str, &'static str)],
}

impl Solid {
    pub(crate) fn of(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::Cube2 => cube(&[0.0]),
            PuzzleKind::Cube3 | PuzzleKind::Tartan => cube(&[1.0 / 3.0, -1.0 / 3.0]),
            PuzzleKind::Cube4 | PuzzleKind::Cube4Super => cube(&[0.5, 0.0, -0.5]),
            PuzzleKind::Pyraminx => pyraminx(),
            PuzzleKind::Skewb => skewb(),
            PuzzleKind::Megaminx => megaminx(),
        }
    }
}

fn grips(ends: &[(&'static str, Vec3)], order: u8, cuts: &[f32]) -> Vec<Grip> {
    let grip =
        |&(name, end): &(_, Vec3)| Grip { name, axis: end.normalize(), order, cuts: cuts.to_vec() };
    ends.iter().map(grip).collect()
}

fn cube(cuts: &[f32]) -> Solid {
    let faces = vec![
        ("U", Vec3::Y),
        ("R", Vec3::X),
        ("F", Vec3::Z),
        ("D", Vec3::NEG_Y),
        ("L", Vec3::NEG_X),
        ("B", Vec3::NEG_Z),
    ];
    let net_hinges = &[("U", "F"), ("R", "F"), ("D", "F"), ("L", "F"), ("B", "R")];
    Solid { grips: grips(&faces, 4, cuts), faces, net_root: "F", net_hinges }
}

fn skewb() -> Solid {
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
    Solid { grips: [grips(&corners, 3, &[0.0]), grips(&uncut_axes, 4, &[])].concat(), ..cube(&[]) }
}

fn pyraminx() -> Solid {
    let (side, forward) = (6f32.sqrt() / 3.0, 2f32.sqrt() / 3.0);
    let left = vec3(-side, -1.0 / 3.0, forward);
    let right = vec3(side, -1.0 / 3.0, forward);
    let back = vec3(0.0, -1.0 / 3.0, -2.0 * forward);
    // A vertex is 3 from the origin and its base is 1, so these cut the height in thirds.
    let cuts = [5.0 / 3.0, 1.0 / 3.0];
    Solid {
        faces: vec![("F", -back), ("L", -right), ("R", -left), ("D", Vec3::NEG_Y)],
        grips: grips(&[("U", Vec3::Y), ("L", left), ("R", right), ("B", back)], 3, &cuts),
        net_root: "F",
        net_hinges: &[("L", "F"), ("R", "F"), ("D", "F")],
    }
}

fn megaminx() -> Solid {
    let ring = |names: [&'static str; 5], first_degrees: f32, height: f32| {
        (0u8..).zip(names).map(move |(step, name)| {
            let (sine, cosine) = (first_degrees + 72.0 * f32::from(step)).to_radians().sin_cos();
            (name, vec3(2.0 * sine, height, 2.0 * cosine).normalize())
        })
    };
    let mut faces = vec![("U", Vec3::Y)];
    faces.extend(ring(["F", "R", "BR", "BL", "L"], 0.0, 1.0));
    faces.extend(ring(["FR", "DR", "B", "DL", "FL"], 36.0, -1.0));
    faces.push(("D", Vec3::NEG_Y));
    let net_hinges = &[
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
    ];
    Solid { grips: grips(&faces, 5, &[0.75, -0.75]), faces, net_root: "U", net_hinges }
}
