//! Fills the tables of every phase, or loads them from storage.

use meter::{Meter, SLICE};
use search::{BloomFilter, Fill, NibbleTable, Product};
use twisty::Metric;

use super::batched::BatchedSearch;
use super::chain::{CHAIN, Pattern};
use super::filter::{EXPECTED_KEYS, TwoFaceFilter, WORDS};
use super::model::Model;
use super::node::Node;
use super::phase::{PatternTable, Phase};
use crate::Context;

const BUILDING: &str = "Building the Megaminx tables";

/// A table is left unfinished once it has this many entries and an eighth of it is full. The rest
/// would take most of the time to fill, and would prune little.
const ENOUGH_ENTRIES: u64 = 1 << 20;

pub(super) struct MegaminxTables {
    pub(super) model: Model,
    pub(super) phases: Vec<Phase>,
}

impl MegaminxTables {
    pub(super) async fn new(context: &Context<'_>, metric: Metric) -> Self {
        let (model, mut phases) = (Model::new(metric), Vec::new());
        for index in 0..CHAIN.len() {
            context.meter.report(BUILDING, 0, 1);
            phases.push(Phase::new(&model, index, &context.meter).await);
        }
        let sizes = phases.iter().flat_map(|phase| phase.patterns.iter().map(|it| size(phase, it)));
        let total = sizes.sum::<u64>() + EXPECTED_KEYS;
        let mut loader = Loader { context, metric, number: 0, done: 0, total };
        for phase in &mut phases {
            for pattern in phase.patterns.clone() {
                let fill = async |meter: &Meter| fill_pattern(phase, &pattern, meter).await;
                let mut bytes = loader.next(size(phase, &pattern), fill).await;
                let depth = bytes.pop().unwrap_or_default();
                phase.tables.push(PatternTable { entries: NibbleTable::from_bytes(bytes), depth });
            }
            if let Some(mut filter) = phase.filter.take() {
                let fill = async |meter: &Meter| fill_filter(phase, &filter, meter).await;
                filter.bloom = BloomFilter::from_bytes(loader.next(EXPECTED_KEYS, fill).await);
                phase.filter = Some(filter);
            }
        }
        Self { model, phases }
    }
}

/// Numbers the stored tables in order, and reports progress over all of them together.
struct Loader<'a> {
    context: &'a Context<'a>,
    metric: Metric,
    number: usize,
    done: u64,
    total: u64,
}

impl Loader<'_> {
    async fn next(&mut self, size: u64, fill: impl AsyncFnOnce(&Meter) -> Vec<u8>) -> Vec<u8> {
        let (meter, own_meter) = (&self.context.meter, Meter::default());
        let pass_on = async || {
            let filled = own_meter.take_progress().map_or(0, |progress| progress.done);
            meter.report(BUILDING, self.done + filled, self.total);
            meter.spend(SLICE).await;
        };
        let key = format!("megaminx-1-{}-{}", self.metric.name(), self.number);
        let bytes = self.context.cached(&key, own_meter.drive(fill(&own_meter), pass_on)).await;
        (self.number, self.done) = (self.number + 1, self.done + size);
        bytes
    }
}

fn size(phase: &Phase, pattern: &Pattern) -> u64 {
    pattern.iter().map(|&index| phase.coordinates[index].moves.size() as u64).product()
}

/// The entries, a nibble each, and then one byte for the depth to which they are exact.
async fn fill_pattern(phase: &Phase, pattern: &Pattern, meter: &Meter) -> Vec<u8> {
    let [rows, columns] = pattern.map(|index| &phase.coordinates[index].moves);
    let space = Product::new(rows, columns);
    let mut fill = Fill::<_, 4>::new(&space, [0], u8::MAX);
    let enough = ENOUGH_ENTRIES.max(size(phase, pattern) / 8);
    let (mut filled, mut depth) = (1, 0);
    while filled < enough
        && let Some(count) = fill.deepen("", meter).await
    {
        (filled, depth) = (filled + count, depth + 1);
    }
    let mut bytes = fill.into_table().into_bytes();
    bytes.reserve_exact(1);
    bytes.push(depth);
    bytes
}

async fn fill_filter(phase: &Phase, filter: &TwoFaceFilter, meter: &Meter) -> Vec<u8> {
    let (mut bloom, mut keys, mut inserted) = (BloomFilter::empty(8 * WORDS), Vec::new(), 0);
    let mut search = BatchedSearch::unpruned(phase);
    search.add(Node::default(), filter.depth - 1, phase.last_moves, 0);
    while let Some(work) = search.advance() {
        filter.insert(&search.goals, &mut bloom, &mut keys);
        search.goals.clear();
        inserted += keys.len() as u64;
        meter.report("", inserted.min(EXPECTED_KEYS), EXPECTED_KEYS);
        meter.spend(work).await;
    }
    bloom.into_bytes()
}
