//! A method's goals and cases, drawn from the model in the lesson's colours.

use draw::puzzle::{Skin, Solid, home_camera, top_view};
use draw::shapes::Camera;
use puzzles::methods::Algorithm;
use solvers::teach::{Lesson, mask_after};
use twisty::mask::Cell;
use twisty::{Mask, Painting, Position, notation};
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::rooms::solve::controller::Controller;

fn skin(room: &Controller, lesson: &Lesson, mask: &Mask) -> Skin {
    let held = Position::rotated(room.kind(), room.puzzle().rotations.inverse(lesson.renaming));
    let wanted: Vec<_> = mask.cells().iter().map(|&cell| cell != Cell::Any).collect();
    Skin::painted(&Painting::of(&held, &room.preview.scheme), &room.palette).showing_only(&wanted)
}

/// What is done at the end of a stage, from below until the top is begun.
pub(super) fn goal(room: &Controller, lesson: &Lesson, stage: usize) -> Html {
    let (kind, stages) = (room.kind(), lesson.method().stages);
    let is_low = stage == 0 || !stages[stage].one_by_one.is_empty();
    let (home, skin) =
        (home_camera(kind), skin(room, lesson, &mask_after(kind, &stages[..=stage])));
    let camera = if is_low { Camera::new(home.yaw, -0.55) } else { home };
    decoration(&Solid { camera, ..Solid::new(&Position::solved(kind), &skin) }.picture())
}

/// The position that an algorithm finishes.
pub(super) fn case(
    room: &Controller,
    lesson: &Lesson,
    stage: usize,
    algorithm: &Algorithm,
) -> Html {
    let (kind, stages) = (room.kind(), lesson.method().stages);
    let turns = notation::turns(kind, algorithm.moves).repeat(algorithm.repeats[0].into());
    let position = Position::from_turns(kind, &turns).inverse();
    let skin = skin(room, lesson, &mask_after(kind, &stages[..=stage]));
    decoration(&match stages[stage].one_by_one.is_empty() && kind.cube_size().is_some() {
        true => top_view(&position, &skin),
        false => Solid::new(&position, &skin).picture(),
    })
}
