//! Twelve symbols that stand for colours, and still differ when they are turned.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::shapes::{Colour, Paint, Path, Shape};

pub(super) const NAMES: [&str; 12] = [
    "ring",
    "triangle",
    "square",
    "star",
    "plus",
    "dot",
    "bar",
    "two dots",
    "open triangle",
    "open square",
    "three dots",
    "wave",
];

/// A symbol round the origin, reaching about `size` from it.
pub(super) fn symbol(index: usize, size: f32, ink: Colour) -> Shape {
    let spokes = |count: u8, phase: f32, radii: [f32; 2]| -> Vec<Vec2> {
        let spoke = |step: u8| {
            let angle = TAU * ((f32::from(step) + phase) / f32::from(count) - 0.25);
            Vec2::from_angle(angle) * radii[usize::from(step % 2)] * size
        };
        (0..count).map(spoke).collect()
    };
    let dots = |count: u8| {
        let mut path = Path::default();
        for centre in spokes(count, 0.0, [0.62; 2]) {
            path.circle(centre, 0.38 * size);
        }
        Shape::path(path)
    };
    let lines = |shape: Shape, width: f32| shape.fill(Paint::None).stroke(ink, width * size);
    let mut path = Path::default();
    let across = vec2(0.8 * size, 0.0);
    let solid = match index {
        0 => return lines(Shape::circle(Vec2::ZERO, 0.75 * size), 0.28),
        1 => Shape::polygon(&spokes(3, 0.0, [1.05; 2])),
        2 => Shape::polygon(&spokes(4, 0.5, [1.0; 2])),
        3 => Shape::polygon(&spokes(10, 0.0, [1.1, 0.46])),
        4 => {
            path.polyline(&[-across, across]).polyline(&[-across.perp(), across.perp()]);
            return lines(Shape::path(path), 0.4);
        }
        5 => Shape::circle(Vec2::ZERO, 0.62 * size),
        6 => return lines(Shape::line(&[-across, across]), 0.45),
        7 => dots(2),
        8 => return lines(Shape::polygon(&spokes(3, 0.0, [0.95; 2])), 0.24),
        9 => return lines(Shape::polygon(&spokes(4, 0.5, [0.95; 2])), 0.24),
        10 => dots(3),
        _ => {
            let crest = vec2(0.4, 1.0) * size;
            path.move_to(-across).curve_to(-crest, Vec2::ZERO).curve_to(crest, across);
            return lines(Shape::path(path), 0.3);
        }
    };
    solid.fill(ink)
}
