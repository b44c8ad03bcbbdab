//! Cuts faces into stickers, and gathers stickers into pieces.

use glam::Vec3;

use super::{Face, Grip, Piece, PieceKind, Sticker, clip, mean};

pub(crate) fn cut(faces: &[Face], grips: &[Grip]) -> (Vec<Sticker>, Vec<Piece>) {
    let mut stickers = Vec::new();
    // Two stickers are on one piece when no cut parts them.
    let mut piece_layers: Vec<Vec<u8>> = Vec::new();
    for (face_index, face) in faces.iter().enumerate() {
        for outline in in_reading_order(face, cut_face(face, grips)) {
            let centre = mean(outline.iter().copied());
            let layers: Vec<u8> = grips.iter().map(|grip| grip.layer_at(centre)).collect();
            let piece =
                piece_layers.iter().position(|known| *known == layers).unwrap_or_else(|| {
                    piece_layers.push(layers);
                    piece_layers.len() - 1
                });
            stickers.push(Sticker { face: face_index, piece, outline, centre });
        }
    }
    let pieces = (0..piece_layers.len()).map(|piece| gather(piece, &stickers, faces)).collect();
    (stickers, pieces)
}

fn cut_face(face: &Face, grips: &[Grip]) -> Vec<Vec<Vec3>> {
    let mut parts = vec![face.outline.clone()];
    for grip in grips {
        for &depth in &grip.cuts {
            let halves =
                |part: &Vec<Vec3>| [clip(part, grip.axis, depth), clip(part, -grip.axis, -depth)];
            parts = parts.iter().flat_map(halves).filter(|half| !half.is_empty()).collect();
        }
    }
    parts
}

/// Row by row. A pentagon has no rows: its centre comes first, then clockwise from twelve o'clock.
fn in_reading_order(face: &Face, mut parts: Vec<Vec<Vec3>>) -> Vec<Vec<Vec3>> {
    let rounded = |value: f32| (value * 100.0).round() as i32;
    let key = |part: &Vec<Vec3>| {
        let centre = face.flatten(mean(part.iter().copied()));
        if face.outline.len() == 5 {
            let angle = centre.x.atan2(-centre.y) + 0.1;
            let angle = if angle < 0.0 { angle + std::f32::consts::TAU } else { angle };
            return (rounded(centre.length()).min(1), rounded(angle));
        }
        let heights = part.iter().map(|&point| point.dot(face.down));
        let top_plus_bottom =
            heights.clone().fold(f32::MAX, f32::min) + heights.fold(f32::MIN, f32::max);
        (rounded(top_plus_bottom), rounded(centre.x))
    };
    // A selection, as a general sort would add kilobytes to the page for sixteen items.
    let mut ordered = Vec::new();
    while let Some(first) = (0..parts.len()).min_by_key(|&part| key(&parts[part])) {
        ordered.push(parts.swap_remove(first));
    }
    ordered
}

fn gather(piece: usize, all: &[Sticker], faces: &[Face]) -> Piece {
    let mut stickers: Vec<usize> =
        (0..all.len()).filter(|&index| all[index].piece == piece).collect();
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
