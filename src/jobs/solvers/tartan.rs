//! The Tartan is solved as the 3x3x3 is.

use std::rc::Rc;

use search::cube3::Tables;
use twisty::{Metric, PuzzleKind};

pub(crate) use super::cube3::{prepare, solve};
use crate::Context;

pub(super) async fn tables(context: &Context<'_>, metric: Metric) -> Rc<Tables> {
    super::cube3::grown(context, PuzzleKind::Tartan, metric, false).await
}
