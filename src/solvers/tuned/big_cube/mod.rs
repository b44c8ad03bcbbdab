//! Any cube from the 5x5x5 to the 50x50x50, by reduction to a 3x3x3.
//!
//! Every search sees a [`phase::Window`] of the cube as a 5x5x5 or a 7x7x7, so one set of tables
//! serves all sizes. The centres take the three passes of Daniel Walton's solver, each ring by ring
//! from the middle outwards. A ring's obliques are joined into *bars*, and then it is moved whole.
//!
//! | pass | leaves | joins the bars | moves the ring |
//! |---|---|---|---|
//! | 1 | the colours of R and L on those faces | [`bars`] | [`rings::FirstAxis`] |
//! | 2 | all centres on their axes, and the wings even | [`bars`] | [`rings::OtherAxes`] |
//! | 3 | the centres solved | [`last_bars`] | [`rings::Faces`] |
//!
//! Then each orbit of [`wings`] is paired, and the 3x3x3 is solved. [`plan`] lists these steps.
//! Before any table is built, [`retrace`] undoes a short scramble or [`commutators`] give a long
//! answer.

mod bars;
mod commutators;
mod coordinates;
mod costs;
mod cube;
mod geometry;
mod last_bars;
mod pace;
mod perimeter;
mod phase;
mod phase_search;
mod plan;
mod reduction;
mod retrace;
mod rings;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod wings;

pub(crate) use solver::BigCubeSolver;
