//! Chooses the width of each beam, so that a reduction ends just within its time.

use super::phase_search::Budget;
use super::plan::{PhaseName, Step};
use crate::Context;

/// With no deadline, beams get this much work between them, within these widths. Narrower ones get
/// lost so often that they save no time.
const FIRST_WORK: f64 = 400_000.0;
const NARROWEST: f64 = 150.0;
const FIRST_WIDEST: f64 = 1_000.0;
/// The most stickers in the cubes that a beam passes on.
const MOST_STICKERS: usize = 2_000_000;

/// What was measured to suit a phase.
struct Tuning {
    /// Roughly its microseconds for each unit of width.
    weight: f64,
    /// The width that it takes to repay passing on one more cube.
    width_per_path: usize,
    slack: usize,
}

impl PhaseName {
    fn tuning(self) -> Tuning {
        let (weight, width_per_path, slack) = match self {
            Self::FirstBars => (15.0, 16, 1),
            Self::FirstAxis => (4.0, 16, 2),
            Self::OtherBars => (5.0, 16, 1),
            Self::OtherAxes => (1.0, 20, 2),
            Self::LastBars => (14.0, 16, 1),
            Self::Faces => (2.0, 20, 1),
            Self::Blocks => (8.0, 64, 1),
            Self::Orient => (7.0, 20, 2),
            Self::FirstFour => (14.0, 8, 2),
            Self::LastEight => (11.0, 20, 1),
        };
        Tuning { weight, width_per_path, slack }
    }

    /// For a cube of so many stickers.
    pub(super) fn budget(self, width: usize, stickers: usize, due: Option<f64>) -> Budget {
        let Tuning { width_per_path, slack, .. } = self.tuning();
        Budget { width, paths: (width / width_per_path).min(MOST_STICKERS / stickers), slack, due }
    }
}

fn weight(steps: &[Step]) -> f64 {
    let weight = |step: &Step| match step {
        Step::Search(phase, _) => phase.tuning().weight,
        _ => 0.0,
    };
    steps.iter().map(weight).sum()
}

pub(super) struct Pace {
    widest: f64,
    /// With none, the answer does not depend on the clock.
    pub(super) deadline: Option<f64>,
    /// The searches so far: their weights times their widths, and their milliseconds.
    work: f64,
    time: f64,
}

impl Pace {
    /// Beams get the memory that the tables leave, and a 5x5x5 has the fewest tables.
    pub(super) fn new(size: usize) -> Self {
        let widest = if size == 5 { 200_000.0 } else { 100_000.0 };
        Self { widest, deadline: None, work: 0.0, time: 0.0 }
    }

    /// Whether the beams so far have been clearly narrower than the widest.
    pub(super) fn can_widen(&self, steps: &[Step]) -> bool {
        self.work < 0.9 * self.widest * weight(steps)
    }

    /// Runs the first of some steps, as wide as lets them all end at the deadline. The search is
    /// told its width, and when it is late.
    pub(super) async fn run<T>(
        &mut self,
        context: &Context<'_>,
        steps: &[Step],
        search: impl AsyncFnOnce(usize, Option<f64>) -> T,
    ) -> T {
        let (started, own, all) = (context.host.now_ms(), weight(&steps[..1]), weight(steps));
        let width = match self.deadline {
            Some(deadline) => (deadline - started) * self.work / self.time.max(1.0) / all,
            None => ((FIRST_WORK - self.work) / all).min(FIRST_WIDEST),
        };
        let width = width.clamp(NARROWEST, self.widest);
        // It may take up to half of the time that is due to the later steps.
        let due = self.deadline.map(|it| started + (it - started) * own.midpoint(all) / all);
        let result = search(width as usize, due).await;
        self.work += width * own;
        self.time += context.host.now_ms() - started;
        result
    }
}
