//! A puzzle in perspective.

use glam::{Vec2, Vec3};
use twisty::{Facelet, Position, Puzzle, Sticker, Turn};

use super::arrow;
use super::badge::{self, badge};
use super::cameras::home_camera;
use super::mark::Mark;
use super::merged::{Crowd, is_crowded};
use super::motion::Turning;
use super::palette::BODY;
use super::projection::{Projection, SCALE};
use super::skin::{Skin, laid};
use super::slab::Slab;
use super::tile::Plane;
use crate::shapes::{Camera, Colour, Paint, Picture, Shape, Targets};

/// The plastic that a turn lays bare.
const INSIDE: Colour = Colour(0x34353d);
/// Towards the light, in the viewer's coordinates.
const LIGHT: Vec3 = Vec3::new(-0.26, 0.62, 0.74);

/// A 3D view to be drawn.
#[derive(Clone, Copy)]
pub struct Solid<'a> {
    pub position: &'a Position,
    pub skin: &'a Skin,
    pub camera: Camera,
    pub turning: Option<Turning>,
    /// A turn to show with arrows.
    pub arrow: Option<Turn>,
    /// Whether what can be turned carries its name: faces, or corners.
    pub labels: bool,
    /// Places, and how each is marked.
    pub marks: &'a [(usize, Mark)],
}

impl<'a> Solid<'a> {
    /// That of every picture, whose middle is the origin.
    pub const SIZE: Vec2 = Vec2::splat(2.0 * (SCALE * Camera::REACH + 6.0));

    /// The puzzle at rest, from its home camera.
    pub fn new(position: &'a Position, skin: &'a Skin) -> Self {
        let camera = home_camera(position.kind());
        Self { position, skin, camera, turning: None, arrow: None, labels: false, marks: &[] }
    }

    pub fn picture(&self) -> Picture {
        let puzzle = self.position.puzzle();
        let facelets = self.position.facelets();
        let projection = Projection::new(puzzle, self.camera);
        let mut shapes = Vec::new();
        for slab in Slab::split(puzzle, self.turning, projection.eye) {
            self.draw_slab(&slab, projection.after(slab.motion), &facelets, &mut shapes);
        }
        if let Some(turn) = self.arrow.filter(|_| puzzle.definition.appearance.outlines_layers) {
            shapes.extend(outline_of_layers(puzzle, turn, projection));
        }
        if self.labels {
            draw_labels(puzzle, projection, &mut shapes);
        }
        if let Some(turn) = self.arrow {
            let faces = puzzle.faces.iter().filter(|face| projection.facing(face.normal) > 0.08);
            let project = |point| projection.project(point);
            shapes.extend(faces.filter_map(|face| arrow::across(puzzle, turn, face, &project)));
        }
        let title = format!("The {} in 3D", puzzle.kind.title());
        Picture::new(-Self::SIZE / 2.0, Self::SIZE, title, shapes)
    }

    /// The places that are in plain sight, and their centres.
    pub fn targets(&self) -> Targets {
        let puzzle = self.position.puzzle();
        let projection = Projection::new(puzzle, self.camera);
        let target = |(place, sticker): (usize, &Sticker)| {
            let is_seen = projection.facing(puzzle.faces[sticker.face].normal) > 0.08;
            is_seen.then(|| (place, projection.project(sticker.centre)))
        };
        Targets(puzzle.stickers.iter().enumerate().filter_map(target).collect())
    }

    fn draw_slab(
        &self,
        slab: &Slab,
        projection: Projection,
        facelets: &[Facelet],
        shapes: &mut Vec<Shape>,
    ) {
        let puzzle = self.position.puzzle();
        let visible = (0..puzzle.faces.len())
            .filter(|&face| projection.facing(puzzle.faces[face].normal) > 0.0);
        let facets: Vec<(usize, Vec<Vec3>)> = visible
            .map(|face| (face, slab.trim(&puzzle.faces[face].outline)))
            .filter(|facet| facet.1.len() > 2)
            .collect();
        // The strokes round the plastic's corners, and must all lie under the stickers.
        let mut plastic: Vec<Shape> =
            facets.iter().map(|facet| projection.polygon(&facet.1)).collect();
        plastic.extend(
            slab.bare_cut(puzzle, projection.eye).map(|cut| projection.polygon(&cut).fill(INSIDE)),
        );
        shapes.push(Shape::group(plastic).fill(BODY).stroke(BODY, 5.0).class("plastic"));
        let per_face = puzzle.stickers_per_face();
        for (face, outline) in &facets {
            let Self { skin, marks, .. } = *self;
            let is_shown = &|place: usize| slab.holds(puzzle.stickers[place].centre);
            let project = &|point| projection.project(point);
            if is_crowded(puzzle.stickers.len()) {
                let crowd = Crowd { puzzle, skin, facelets, marks, face: *face, is_shown, project };
                shapes.push(crowd.shape(projection.polygon(outline)));
            } else {
                for place in (face * per_face..(face + 1) * per_face).filter(|&at| is_shown(at)) {
                    let Facelet { sticker, rotation } = facelets[place];
                    let plane = skin.tile(sticker).plane(puzzle, rotation);
                    shapes.push(skin.draw(sticker, place, marks, &|at| project(plane.at(at))));
                }
            }
            // The shade is slight, so that a colour is still known on any face.
            let lit = (projection.view * puzzle.faces[*face].normal).normalize().dot(LIGHT);
            let shade = (0.2 * (0.75 - lit)).clamp(0.0, 0.2);
            shapes.push(projection.polygon(outline).fill(BODY).opacity(shade).class("overlay"));
        }
    }
}

/// A line round a turn's layers on each face, and a veil over the others, to show how deep it goes.
fn outline_of_layers(puzzle: &Puzzle, turn: Turn, projection: Projection) -> Vec<Shape> {
    let (mut veils, mut lines) = (Vec::new(), Vec::new());
    for slab in Slab::split(puzzle, Some(Turning { turn, steps: 0.0 }), projection.eye) {
        let faces = puzzle.faces.iter().filter(|face| projection.facing(face.normal) > 0.0);
        let parts = faces.map(|face| slab.trim(&face.outline)).filter(|part| part.len() > 2);
        let shapes = if slab.is_turning { &mut lines } else { &mut veils };
        shapes.extend(parts.map(|part| projection.polygon(&part)));
    }
    let line = Shape::group(lines).fill(Paint::None).class("overlay");
    let veil = Shape::group(veils).fill(BODY).opacity(0.4).class("overlay");
    vec![veil, line.clone().stroke(BODY, 7.0), line.stroke(Colour::WHITE, 3.0)]
}

fn draw_labels(puzzle: &Puzzle, projection: Projection, shapes: &mut Vec<Shape>) {
    if puzzle.grips[0].order == 3 {
        let radius = puzzle.faces[0].outline[0].length();
        for grip in &puzzle.grips[..puzzle.definition.solving_grips.into()] {
            let mut round_it = puzzle.faces.iter().filter(|face| face.normal.dot(grip.axis) > 0.0);
            if round_it.any(|face| projection.facing(face.normal) > 0.0) {
                shapes.push(badge(grip.name, projection.project(grip.axis * radius * 0.97), 14.0));
            }
        }
        return;
    }
    for (index, face) in puzzle.faces.iter().enumerate() {
        if projection.facing(face.normal) > 0.2 {
            let unit = puzzle.definition.appearance.badge_radius / 65.0;
            let centre = badge::spot(puzzle, index);
            let down = upright(projection, face.normal).unwrap_or(face.down) * unit;
            let plane = Plane { centre, right: face.normal.cross(down), down };
            let name = [badge(face.name, Vec2::ZERO, 50.0)];
            shapes.extend(laid(name.iter(), &|point| projection.project(plane.at(point))));
        }
    }
}

/// The direction in a face that looks straight down the picture.
fn upright(projection: Projection, normal: Vec3) -> Option<Vec3> {
    (projection.view.transpose() * Vec3::X).cross(normal).try_normalize()
}
