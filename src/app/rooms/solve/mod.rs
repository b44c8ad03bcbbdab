//! The Solve room: enter a position, and follow a short solution or a lesson.

mod answer;
mod attention;
mod controller;
mod guide;
mod lesson;
mod moves;
mod options;
mod paint;
mod preview;
mod proof;
mod repairs;
mod room;
mod scan;
mod share;
mod shortest;
mod slips;
mod start;
mod tools;
mod wake_lock;

pub(crate) use room::{Room, Solver};
pub(crate) use start::picture;
