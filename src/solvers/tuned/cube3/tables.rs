//! Everything that a search looks up.

use meter::Meter;
use twisty::{Metric, Puzzle, PuzzleKind, Turn};

use super::batched::PrunedTree;
use super::group::MOVES;
use super::phase::Phase;
use super::phase_one::PhaseOne;
use super::phase_two::PhaseTwo;
use super::pruning::pruning_filter;
use super::{CubeGroup, CubieCube};
use crate::Context;
use search::BloomFilter;

/// The tables of one cube in one metric. They start *instant*, can [`TwoPhaseTables::grow`] to
/// *small*, and can then become *large*. Each step costs ten times the last and makes searches
/// several times faster.
///
/// A table only ever cuts branches that hold no solution. So tables can grow in the middle of a
/// search, and it finds the same solutions in the same order whatever their size. In quarter turns
/// the order would change, so there they have one size.
pub(crate) struct TwoPhaseTables {
    pub(super) kind: PuzzleKind,
    pub(super) metric: Metric,
    pub(super) tuning: Tuning,
    pub(super) phase_one: Phase<PhaseOne>,
    pub(super) phase_two: Phase<PhaseTwo>,
}

/// Lengths chosen by measurement, in the tables' metric.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// How far from their goals the two phases see, at each size.
    instant: [u8; 2],
    small: [u8; 2],
    large: [u8; 2],
    /// Pre-moves leave at least this much to phase one, since nothing prunes them.
    pub(super) shortest_after_pre_moves: u8,
    /// Past this, another phase one is a quicker way to a solution.
    pub(super) longest_phase_two: u8,
}

impl Tuning {
    fn new(with_centres: bool, metric: Metric) -> Self {
        let ([instant, small, large], shortest_after_pre_moves, longest_phase_two) =
            match (metric, with_centres) {
                (Metric::Htm, false) => ([[6, 7], [7, 8], [8, 9]], 7, 12),
                (Metric::Htm, true) => ([[7, 8], [7, 9], [8, 9]], 7, 13),
                (Metric::Qtm, false) => ([[8, 13]; 3], 9, 15),
                (Metric::Qtm, true) => ([[8, 14]; 3], 9, 20),
            };
        Self { instant, small, large, shortest_after_pre_moves, longest_phase_two }
    }
}

impl TwoPhaseTables {
    /// The quickest way to one solution of the 3x3x3 or the Tartan.
    pub(crate) async fn instant(kind: PuzzleKind, metric: Metric, meter: &Meter) -> Self {
        let with_centres = kind.is_supercube();
        let tables = Self {
            kind,
            metric,
            tuning: Tuning::new(with_centres, metric),
            phase_one: Phase::new(PhaseOne::new(with_centres, metric, meter).await),
            phase_two: Phase::new(PhaseTwo::new(with_centres, metric, meter).await),
        };
        tables.grow_to(tables.tuning.instant, meter).await;
        tables
    }

    /// Makes the tables small, if they are still instant.
    pub(crate) async fn grow(&self, meter: &Meter) {
        self.grow_to(self.tuning.small, meter).await;
    }

    async fn grow_to(&self, [first, second]: [u8; 2], meter: &Meter) {
        self.phase_one.grow(first, meter).await;
        self.phase_two.grow(second, meter).await;
    }

    /// A name under which to keep [`TwoPhaseTables::build_large`], unless these tables have no use
    /// for it. It changes whenever the meaning of the bytes does.
    pub(crate) fn missing_large(&self) -> Option<String> {
        let depth = self.tuning.large[0];
        let name = || format!("{}-within-{depth}-v1", self.kind.name());
        self.phase_one.filter(depth).is_none().then(name)
    }

    /// The slow part of the large tables, for the caller to keep and to
    /// [`TwoPhaseTables::adopt_large`].
    pub(crate) async fn build_large(&self, meter: &Meter) -> Vec<u8> {
        pruning_filter(&self.phase_one.states, self.tuning.large[0], meter).await.into_bytes()
    }

    /// Makes the tables large.
    pub(crate) async fn adopt_large(&self, bytes: Vec<u8>, meter: &Meter) {
        let [first, second] = self.tuning.large;
        self.grow_to([first - 1, second], meter).await;
        self.phase_one.states.learn_descents(meter).await;
        self.phase_one.adopt(first, BloomFilter::from_bytes(bytes));
    }

    /// For a long batch, phase two can see one move further still.
    pub(super) async fn grow_largest(&self, context: &Context<'_>) {
        let depth = self.tuning.large[1] + 1;
        let has_use = self.metric == Metric::Htm && !self.kind.is_supercube();
        if has_use && self.phase_two.filter(depth).is_none() {
            let build = async {
                pruning_filter(&self.phase_two.states, depth, &context.meter).await.into_bytes()
            };
            let name = format!("{}-phase-two-within-{depth}-v1", self.kind.name());
            self.phase_two.adopt(
                depth,
                BloomFilter::from_bytes(context.cached(&name, Box::pin(build)).await),
            );
        }
    }

    /// The moves as positions, which twist the centres only if they show it.
    pub(super) fn steps(&self) -> &'static [CubieCube; MOVES] {
        let group = CubeGroup::get();
        if self.kind.is_supercube() { &group.twisting_moves } else { &group.moves }
    }

    pub(super) fn length(&self, turns: &[Turn]) -> usize {
        self.metric.length(Puzzle::get(PuzzleKind::Cube3), turns)
    }
}
