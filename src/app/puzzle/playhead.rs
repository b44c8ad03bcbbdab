//! The position at a step of some turns, without replaying them at each render.

use twisty::{Playhead, Position, Turn};
use yew::prelude::*;

#[hook]
pub(crate) fn use_position_at(
    start: &Position,
    turns: &[Turn],
    on_inverse: &[bool],
    step: usize,
) -> Position {
    let playhead = use_mut_ref(|| Playhead::new(start, turns, on_inverse));
    let mut playhead = playhead.borrow_mut();
    playhead.load(start, turns, on_inverse);
    playhead.seek(step).clone()
}
