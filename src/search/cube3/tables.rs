//! Everything that a search looks up.

use twisty::Metric;
use work::Meter;

use super::{phase_one, phase_two};

/// The small tables for one metric, and room for those that may be added later.
///
/// Large tables only ever cut branches that hold no solution. So they can arrive in the middle of
/// a search, and it finds the same solutions in the same order with or without them.
pub struct Tables {
    pub(super) metric: Metric,
    pub(super) phase_one: phase_one::Tables,
    pub(super) phase_two: phase_two::Tables,
}

/// The tables that repay their building when there is much to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Large {
    /// 43 MB: twist, flip and slice together.
    PhaseOne,
    /// 28 MB: the corners together with the edges of U and D.
    PhaseTwo,
}

impl Tables {
    pub async fn new(metric: Metric, meter: &Meter) -> Self {
        let phase_one = phase_one::Tables::new(metric, meter).await;
        Self { metric, phase_one, phase_two: phase_two::Tables::new(metric, meter).await }
    }

    /// Builds what a Tartan needs, unless it is there.
    pub async fn add_centres(&self, meter: &Meter) {
        self.phase_one.add_centres(meter).await;
        self.phase_two.add_centres(meter).await;
    }

    /// Whether that table would help. They are made for the half-turn metric only.
    pub fn lacks(&self, large: Large) -> bool {
        self.metric == Metric::Htm
            && match large {
                Large::PhaseOne => !self.phase_one.has_large(),
                Large::PhaseTwo => !self.phase_two.has_large(),
            }
    }

    /// The bytes of a table that is lacking, for the caller to keep and to [`Tables::adopt`].
    pub async fn build(&self, large: Large, meter: &Meter) -> Vec<u8> {
        match large {
            Large::PhaseOne => self.phase_one.build_large(meter).await,
            Large::PhaseTwo => self.phase_two.build_large(meter).await,
        }
    }

    pub fn adopt(&self, large: Large, bytes: Vec<u8>) {
        match large {
            Large::PhaseOne => self.phase_one.adopt_large(bytes),
            Large::PhaseTwo => self.phase_two.adopt_large(bytes),
        }
    }
}
