//! Peers and probes for the benchmark, compiled to wasm and never shipped.

pub mod census;
pub mod parsers;
pub mod questions;
pub mod sat;
