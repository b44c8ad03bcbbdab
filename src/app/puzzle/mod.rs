//! The pictures that rooms share: any drawing, a puzzle's net and 3D view, its buttons, its player
//! and its colours. What to draw is `draw`'s business; these show it and listen to the user.

mod aids;
mod animation;
mod chooser;
mod colours;
mod cursor;
mod gesture;
mod move_list;
mod net_view;
mod orbit;
mod picker;
mod player;
mod playhead;
mod pointer;
mod render;
mod solid_view;
mod turn_pad;
mod tween;

pub(crate) use chooser::{chooser, size_menu};
pub(crate) use colours::{ColourEditor, solved_skin, use_palette};
pub(crate) use net_view::NetView;
pub(crate) use orbit::use_orbit;
pub(crate) use picker::{Picker, Surface, use_picker};
pub(crate) use player::Player;
pub(crate) use playhead::use_position_at;
pub(crate) use pointer::hit;
pub(crate) use render::{decoration, svg};
pub(crate) use solid_view::SolidView;
pub(crate) use turn_pad::TurnPad;
pub(crate) use tween::prefers_less_motion;
