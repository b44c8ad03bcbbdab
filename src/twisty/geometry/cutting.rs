//! Cuts faces into stickers, and gathers stickers into pieces.

use std::collections::HashMap;
use std::f32::consts::TAU;

use glam::Vec3;
use puzzles::{Grip, PieceKind};

use super::parts::{Face, Piece, Sticker};
use super::polygon::{TOLERANCE, clip, mean};

/// A solid that has been cut.
pub(crate) struct Cut<'a> {
    pub(crate) stickers: Vec<Sticker>,
    pub(crate) pieces: Vec<Piece>,
    grips: &'a [Grip],
    /// Two stickers are on one piece when no cut parts them, so its layers name a piece.
    pieces_by_layers: HashMap<u128, usize>,
}

impl<'a> Cut<'a> {
    pub(crate) fn new(faces: &[Face], grips: &'a [Grip]) -> Self {
        let (mut stickers, mut pieces_by_layers) = (Vec::new(), HashMap::new());
        let mut members: Vec<Vec<usize>> = Vec::new();
        for (face_index, face) in faces.iter().enumerate() {
            for outline in in_reading_order(face, cut_face(face, grips)) {
                let centre = mean(outline.iter().copied());
                let piece =
                    *pieces_by_layers.entry(layers_at(grips, centre)).or_insert_with(|| {
                        members.push(Vec::new());
                        members.len() - 1
                    });
                members[piece].push(stickers.len());
                stickers.push(Sticker { face: face_index, piece, outline, centre });
            }
        }
        let pieces = members.into_iter().map(|own| gather(own, &stickers, faces)).collect();
        Self { stickers, pieces, grips, pieces_by_layers }
    }

    /// The sticker that has this point of this face.
    pub(super) fn sticker_at(&self, face: usize, point: Vec3) -> Option<usize> {
        let piece = &self.pieces[*self.pieces_by_layers.get(&layers_at(self.grips, point))?];
        piece.stickers.iter().copied().find(|&sticker| self.stickers[sticker].face == face)
    }
}

/// The layer of each grip, as the digits of one number.
fn layers_at(grips: &[Grip], point: Vec3) -> u128 {
    grips.iter().fold(0, |number, grip| {
        number * u128::from(grip.layer_count()) + u128::from(grip.layer_at(point))
    })
}

fn cut_face(face: &Face, grips: &[Grip]) -> Vec<Vec<Vec3>> {
    grips.iter().fold(vec![face.outline.clone()], |parts, grip| {
        let mut slices = Vec::new();
        for mut rest in parts {
            let (bottom, top) = extent(&rest, grip.axis);
            let crosses = |&&depth: &&f32| bottom + TOLERANCE < depth && depth < top - TOLERANCE;
            for &depth in grip.cuts.iter().filter(crosses) {
                slices.push(clip(&rest, -grip.axis, -depth));
                rest = clip(&rest, grip.axis, depth);
            }
            slices.push(rest);
        }
        slices
    })
}

/// How far a polygon reaches each way along a direction.
fn extent(polygon: &[Vec3], direction: Vec3) -> (f32, f32) {
    let heights = polygon.iter().map(|point| point.dot(direction));
    heights.fold((f32::MAX, f32::MIN), |(low, high), height| (low.min(height), high.max(height)))
}

/// Row by row. A pentagon has no rows: its centre comes first, then clockwise from twelve o'clock.
fn in_reading_order(face: &Face, parts: Vec<Vec<Vec3>>) -> Vec<Vec<Vec3>> {
    let placed = |part: Vec<Vec3>| {
        let centre = face.flatten(mean(part.iter().copied()));
        if face.outline.len() == 5 {
            let angle = (centre.x.atan2(-centre.y) + 0.1).rem_euclid(TAU);
            return (f32::from(centre.length() > TOLERANCE), angle, part);
        }
        let (top, bottom) = extent(&part, face.down);
        (top + bottom, centre.x, part)
    };
    let mut parts: Vec<_> = parts.into_iter().map(placed).collect();
    parts.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
    for row in parts.chunk_by_mut(|(a, ..), (b, ..)| b - a < TOLERANCE) {
        row.sort_by(|(_, a, _), (_, b, _)| a.total_cmp(b));
    }
    parts.into_iter().map(|(.., part)| part).collect()
}

fn gather(mut stickers: Vec<usize>, all: &[Sticker], faces: &[Face]) -> Piece {
    let centre = mean(stickers.iter().map(|&index| all[index].centre));
    let kind = match *stickers {
        [_] => PieceKind::Centre,
        [_, _] => PieceKind::Edge,
        [first, second, third] => {
            let normal = |sticker: usize| faces[all[sticker].face].normal;
            if normal(first).cross(normal(second)).dot(normal(third)) > 0.0 {
                stickers.swap(1, 2);
            }
            // Only a tip reaches so far from the origin.
            if centre.length() > 2.0 { PieceKind::Tip } else { PieceKind::Corner }
        }
        _ => unreachable!("three faces meet at every vertex"),
    };
    Piece { kind, stickers, centre }
}
