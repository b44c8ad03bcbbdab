//! `cubarium solve 3x3x3 --optimal`.

use twisty::{Metric, Position};

use crate::host::{Session, Stop};

/// A shortest solution, replayed, in strict notation.
pub(crate) fn solve(
    _position: &Position,
    _metric: Metric,
    _session: &Session,
) -> Result<String, Stop> {
    Err(Stop::Usage("This option is not built yet.".to_owned()))
}
