//! The tartan solver.

use search::Found;

use super::Problem;
use crate::Context;

pub(crate) async fn prepare(_context: &Context<'_>, _problem: &Problem) {}

pub(crate) async fn solve(_context: &Context<'_>, _problem: &Problem, _found: Found<'_>) {}
