//! What every solver reports.

use std::ops::ControlFlow;

use twisty::Turn;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// Face turns, wide turns and tips only.
    pub turns: Vec<Turn>,
    /// Consecutive runs that add up to all the turns, or none if the method has nothing to tell.
    pub stages: Vec<Stage>,
    /// Whether it is proved that nothing shorter exists, in the metric that was asked for.
    pub optimal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// What these turns achieve, in words for the user.
    pub label: &'static str,
    pub turn_count: usize,
}

/// Takes each shorter or newly proved solution, and says whether to go on searching.
pub type Found<'a> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;
