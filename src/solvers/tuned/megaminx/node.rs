//! What a phase's search knows of a position.

use search::MoveSet;

/// The values of a phase's coordinates, then zeros.
pub(super) type Node = [u32; 4];

/// A sequence under way.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) node: Node,
    pub(super) allowed: MoveSet,
    /// Its moves as digits, the latest lowest. The phases with long paths have few moves.
    pub(super) path: u128,
    /// The caller's number for its start.
    pub(super) origin: u32,
}
