//! A puzzle unfolded.

use errors::english::counted;
use glam::{Affine2, Vec2, Vec3, vec2};
use puzzles::StickerStyle;
use twisty::{Position, Puzzle, PuzzleKind, Sticker};

use super::badge::{self, badge};
use super::cross::CROSS;
use super::hold::Hold;
use super::mark::Mark;
use super::merged::{Crowd, is_crowded};
use super::palette::BODY;
use super::polygon::inset;
use super::skin::Skin;
use crate::shapes::{Picture, Shape, Targets};

/// Units of the picture to one of the solid.
const SCALE: f32 = 80.0;
/// How much further apart the faces are than if they touched.
const SPREAD: f32 = 1.075;
/// How far a face's plastic shows beyond its cells, in the picture.
const RIM: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NetLayout {
    /// The net of the sticker string. On a cube: U above L F R B, and D below.
    #[default]
    Strip,
    /// A cube with B below D, upside down: the Tartan's and the Sudorubikube's net.
    Cross,
    /// One face alone, as it stands in the strip.
    Face(usize),
    /// One face alone, as it is held.
    Held(Hold),
}

impl NetLayout {
    /// The net of the puzzle's sticker string.
    pub fn of(kind: PuzzleKind) -> Self {
        if kind.definition().stickers == StickerStyle::Plaids { Self::Cross } else { Self::Strip }
    }

    /// The face that is shown, if only one is.
    pub fn only_face(self) -> Option<usize> {
        match self {
            Self::Face(face) | Self::Held(Hold { face, .. }) => Some(face),
            Self::Strip | Self::Cross => None,
        }
    }

    /// Takes the flattened points of a face into the picture, if the face is shown.
    fn placement(self, puzzle: &Puzzle, face: usize) -> Option<Affine2> {
        let (scale, centre) = match self {
            Self::Face(shown) if shown != face => return None,
            Self::Held(hold) => {
                let angle = puzzle.faces[hold.face].flatten(hold.up).angle_to(Vec2::NEG_Y);
                let upright = Affine2::from_angle(angle) * Affine2::from_scale(Vec2::splat(SCALE));
                return (hold.face == face).then_some(upright);
            }
            Self::Cross => {
                let on_cross = CROSS.iter().find(|on_cross| on_cross.face == face)?;
                let from_front = vec2(on_cross.column as f32, on_cross.row as f32) - 1.0;
                (if on_cross.is_upside_down { -SCALE } else { SCALE }, 2.0 * from_front)
            }
            _ => (SCALE, puzzle.faces[face].net_centre),
        };
        Some(Affine2::from_cols(Vec2::X * scale, Vec2::Y * scale, centre * SCALE * SPREAD))
    }

    /// Where a point on a face of the solid lies in the picture, if the face is shown.
    pub fn locate(self, puzzle: &Puzzle, face: usize, point: Vec3) -> Option<Vec2> {
        Some(self.placement(puzzle, face)?.transform_point2(puzzle.faces[face].flatten(point)))
    }

    /// The places that are shown, and their centres.
    pub fn targets(self, puzzle: &Puzzle) -> Targets {
        let target = |(place, sticker): (usize, &Sticker)| {
            Some((place, self.locate(puzzle, sticker.face, sticker.centre)?))
        };
        Targets(puzzle.stickers.iter().enumerate().filter_map(target).collect())
    }
}

/// A net to be drawn.
#[derive(Clone, Copy)]
pub struct Net<'a> {
    pub position: &'a Position,
    pub skin: &'a Skin,
    pub layout: NetLayout,
    /// Whether each face carries its name.
    pub labels: bool,
    /// Places, and how each is marked.
    pub marks: &'a [(usize, Mark)],
}

impl<'a> Net<'a> {
    /// The puzzle's usual net, labelled unless names would hide the squares of plaids.
    pub fn new(position: &'a Position, skin: &'a Skin) -> Self {
        let layout = NetLayout::of(position.kind());
        Self { position, skin, layout, labels: layout == NetLayout::Strip, marks: &[] }
    }

    pub fn picture(&self) -> Picture {
        let puzzle = self.position.puzzle();
        let facelets = self.position.facelets();
        let per_face = puzzle.stickers_per_face();
        let (mut least, mut most) = (Vec2::MAX, Vec2::MIN);
        let mut shapes = Vec::new();
        for (index, face) in puzzle.faces.iter().enumerate() {
            let Some(placement) = self.layout.placement(puzzle, index) else { continue };
            let locate = |point: Vec3| placement.transform_point2(face.flatten(point));
            let corners: Vec<Vec2> = face.outline.iter().copied().map(locate).collect();
            let plate = inset(&corners, -RIM);
            for &corner in &plate {
                (least, most) = (least.min(corner), most.max(corner));
            }
            shapes.push(Shape::rounded(&plate, 4.0 * RIM).fill(BODY).class("plate"));
            let Self { skin, marks, .. } = *self;
            if self.is_crowded() {
                let (facelets, is_shown, project) = (&facelets, &|_| true, &locate);
                let crowd = Crowd { puzzle, skin, facelets, marks, face: index, is_shown, project };
                shapes.push(crowd.shape(Shape::polygon(&corners)));
            } else {
                for (place, facelet) in
                    facelets.iter().enumerate().skip(index * per_face).take(per_face)
                {
                    let plane = skin.tile(facelet.sticker).plane(puzzle, facelet.rotation);
                    shapes
                        .push(skin.draw(facelet.sticker, place, marks, &|at| locate(plane.at(at))));
                }
            }
            if self.labels {
                let at = locate(badge::spot(puzzle, index));
                shapes.push(badge(
                    face.name,
                    at,
                    puzzle.definition.appearance.badge_radius * SCALE,
                ));
            }
        }
        let title = match self.layout.only_face() {
            Some(face) => format!("Face {} of the", puzzle.faces[face].name),
            None => "Net of the".to_owned(),
        };
        let title = format!("{title} {}", puzzle.kind.title());
        Picture::new(least - RIM, most - least + 2.0 * RIM, title, shapes)
    }

    fn is_crowded(&self) -> bool {
        let puzzle = self.position.puzzle();
        let faces = self.layout.only_face().map_or(puzzle.faces.len(), |_| 1);
        is_crowded(faces * puzzle.stickers_per_face())
    }

    /// Every sticker in words, face by face in the order of the sticker string.
    pub fn description(&self) -> String {
        let puzzle = self.position.puzzle();
        if self.is_crowded() {
            return format!(
                "A face has {}, too many to list.",
                counted(puzzle.stickers_per_face(), "sticker")
            );
        }
        let facelets = self.position.facelets();
        let mut text = String::new();
        for (index, on_face) in facelets.chunks(puzzle.stickers_per_face()).enumerate() {
            if self.layout.placement(puzzle, index).is_some() {
                let labels: Vec<&str> =
                    on_face.iter().map(|facelet| self.skin.label(facelet.sticker)).collect();
                text.extend(["Face ", puzzle.faces[index].name, ": ", &labels.join(", "), ". "]);
            }
        }
        text
    }
}
