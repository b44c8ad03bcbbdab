//! The Solve room: enter a position, get a short solution, and follow it.

mod answer;
mod attention;
mod batch;
mod controller;
mod guide;
mod moves;
mod options;
mod paint;
mod preview;
mod proof;
mod repairs;
mod room;
mod scrambles;
mod share;
mod shortest;
mod tools;
mod wake_lock;

pub(crate) use room::{Room, picture};
