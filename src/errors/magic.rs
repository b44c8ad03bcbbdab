//! Magic cubes.
