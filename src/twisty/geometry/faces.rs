//! The faces of a solid, and their places on the net.

use glam::{Quat, Vec2, Vec3};
use puzzles::{Side, Solid};

use super::parts::Face;
use super::polygon::{TOLERANCE, clip};

pub(crate) fn unfold(solid: &Solid) -> Vec<Face> {
    let mut faces: Vec<Face> = Vec::new();
    for &Side { name, normal, .. } in &solid.faces {
        let (right, down) = (Vec3::X, Vec3::X.cross(normal));
        let outline = outline(solid, normal);
        faces.push(Face { name, normal, right, down, outline, net_centre: Vec2::ZERO });
    }
    let index =
        |name| solid.faces.iter().position(|face| face.name == name).expect("a listed face");
    debug_assert!(faces[index(solid.net_root)].normal.x.abs() < TOLERANCE);
    for &(child, parent) in solid.net_hinges {
        let parent = faces[index(parent)].clone();
        let child = &mut faces[index(child)];
        let fold = Quat::from_rotation_arc(parent.normal, child.normal);
        (child.right, child.down) = (fold * parent.right, fold * parent.down);
        let hinge_middle = (parent.normal + child.normal) / (1.0 + parent.normal.dot(child.normal));
        child.net_centre = parent.net_centre + 2.0 * parent.flatten(hinge_middle);
    }
    faces
}

/// A square larger than any face, trimmed by every face's plane.
fn outline(solid: &Solid, normal: Vec3) -> Vec<Vec3> {
    let across = 4.0 * normal.any_orthonormal_vector();
    let down = across.cross(normal);
    let square = [-across - down, across - down, across + down, down - across];
    let start = square.map(|corner| normal + corner).to_vec();
    solid.faces.iter().fold(start, |polygon, other| clip(&polygon, other.normal, 1.0))
}
