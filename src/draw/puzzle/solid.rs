//! A puzzle in perspective.

use glam::{Vec2, Vec3};
use twisty::{Facelet, Position, Puzzle, Sticker, Turn};

use super::arrow;
use super::badge::{self, badge};
use super::cameras::home_camera;
use super::mark::Mark;
use super::motion::Turning;
use super::palette::BODY;
use super::projection::{Projection, SCALE};
use super::skin::{Skin, laid};
use super::slab::Slab;
use super::tile::Plane;
use crate::shapes::{Camera, Colour, Picture, Shape, Targets};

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
        if self.labels {
            draw_labels(puzzle, projection, &mut shapes);
        }
        if let Some(turn) = self.arrow {
            let faces = puzzle.faces.iter().filter(|face| projection.facing(face.normal) > 0.08);
            let project = |point| projection.project(point);
            shapes.extend(faces.filter_map(|face| arrow::across(puzzle, turn, face, &project)));
        }
        let reach = Vec2::splat(SCALE * Camera::REACH + 6.0);
        Picture::new(-reach, 2.0 * reach, format!("The {} in 3D", puzzle.kind.title()), shapes)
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
            for (place, facelet) in facelets.iter().enumerate().skip(face * per_face).take(per_face)
            {
                if slab.holds(puzzle.stickers[place].centre) {
                    let plane = self.skin.tile(facelet.sticker).plane(puzzle, facelet.rotation);
                    let map = |point| projection.project(plane.at(point));
                    shapes.push(self.skin.draw(facelet.sticker, place, self.marks, &map));
                }
            }
            // The shade is slight, so that a colour is still known on any face.
            let lit = (projection.view * puzzle.faces[*face].normal).normalize().dot(LIGHT);
            let shade = (0.2 * (0.75 - lit)).clamp(0.0, 0.2);
            shapes.push(projection.polygon(outline).fill(BODY).opacity(shade).class("overlay"));
        }
    }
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
