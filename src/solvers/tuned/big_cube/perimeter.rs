//! Every state within a few moves of a phase's goal, which ends a beam search exactly.

use meter::Meter;

use super::phase::Phase;
use crate::Context;

const DISTANCE_BITS: u32 = 4;
/// The share of the perimeter, in hundredths, that costs no more than its gate.
const WITHIN_GATE: usize = 90;

/// How far a perimeter reaches, and a little more than the states that it then holds.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) radius: usize,
    pub(super) states: usize,
}

/// An open-addressed table. An entry is four bytes: a fingerprint and a distance, or 0.
#[derive(Default)]
pub(super) struct Perimeter {
    entries: Vec<u8>,
    pub(super) radius: usize,
    /// A state that costs more is too seldom in the perimeter to be worth looking up.
    pub(super) gate: u16,
}

impl Perimeter {
    /// From storage if it is there. `name` must change when the phase's keys or costs do.
    pub(super) async fn obtain<P: Phase>(
        context: &Context<'_>,
        name: &str,
        phase: &P,
        goals: Vec<P::State>,
        extent: Extent,
    ) -> Self {
        let name = format!("big-cube-{name}-within-{}-v1", extent.radius);
        let fill = Box::pin(Self::fill(phase, goals, extent, &context.meter));
        let mut entries = context.cached(&name, fill).await;
        let gate = entries.split_off(entries.len() - 2);
        Self { entries, radius: extent.radius, gate: u16::from_le_bytes([gate[0], gate[1]]) }
    }

    /// The entries, and then the gate.
    async fn fill<P: Phase>(
        phase: &P,
        mut parents: Vec<P::State>,
        Extent { radius, states }: Extent,
        meter: &Meter,
    ) -> Vec<u8> {
        let mut table = Self { entries: vec![0; 4 * (states + states / 2) + 2], radius, gate: 0 };
        parents.retain(|goal| table.insert(P::hash(goal), 0));
        let (mut count, mut sample) = (parents.len(), Vec::new());
        for distance in 1..=radius {
            let mut next = Vec::new();
            for chunk in parents.chunks(64) {
                let children =
                    |parent| (0..phase.moves().len()).map(move |it| phase.child(parent, it));
                for child in Vec::from_iter(chunk.iter().flat_map(children)) {
                    if table.insert(P::hash(&child), distance) {
                        count += 1;
                        assert!(count <= states, "a perimeter outgrew its extent");
                        sample.extend((count % 61 == 0).then(|| phase.cost(&child)));
                        next.extend((distance < radius).then_some(child));
                    }
                }
                meter.spend(128 * phase.moves().len() as u64).await;
            }
            parents = next;
        }
        sample.sort_unstable();
        let (gate, end) = (sample[sample.len() * WITHIN_GATE / 100], table.entries.len());
        table.entries[end - 2..].copy_from_slice(&gate.to_le_bytes());
        table.entries
    }

    /// The place of a state's entry or of the empty one where it would go, and what is there.
    #[inline]
    fn find(&self, hash: u64) -> (usize, u32) {
        let entries = self.entries.as_chunks().0;
        let mut at = ((u64::from(hash as u32) * entries.len() as u64) >> 32) as usize;
        loop {
            let entry = u32::from_le_bytes(entries[at]);
            if entry == 0 || entry >> DISTANCE_BITS == fingerprint(hash) {
                return (at, entry);
            }
            at = if at + 1 == entries.len() { 0 } else { at + 1 };
        }
    }

    #[inline]
    fn insert(&mut self, hash: u64, distance: usize) -> bool {
        let (at, entry) = self.find(hash);
        if entry == 0 {
            let entry = fingerprint(hash) << DISTANCE_BITS | distance as u32;
            self.entries.as_chunks_mut().0[at] = entry.to_le_bytes();
        }
        entry == 0
    }

    /// How far a state is from the goal. There are rare false positives.
    #[inline]
    pub(super) fn distance(&self, hash: u64) -> Option<usize> {
        let (_, entry) = self.find(hash);
        (entry != 0).then_some(entry as usize % (1 << DISTANCE_BITS))
    }
}

#[inline]
fn fingerprint(hash: u64) -> u32 {
    ((hash >> 32) as u32 >> DISTANCE_BITS).max(1)
}
