//! The exhaustive search, as an exact cover of the 64 numbers.
//!
//! A block of [`Parameters`] is two *quads*, one centred on w = +A and one on w = −A. A quad's
//! numbers are two pairs, each T apart, that lie evenly about its centre. Once p, q, a, b and c are
//! chosen, every quad's gap and centre is known, so its least number decides it. The search places
//! the four quads of the corners and the core, then gives the least free number to each other quad
//! in turn. Only a full cover is tested against the ring's equations.
//!
//! A set of numbers is a `u64` with bit v − 1 for the number v.

use work::Meter;

use super::parameters::Parameters;
use crate::four::Numbers;

/// Two for each block of the ring: 2i is centred on +centre, and 2i + 1 on −centre.
const QUADS: usize = 12;

/// One cube of every family, by a search that misses none.
///
/// The 192 rearrangements change the signs of p and q, swap them, and take (a, b, c) through all
/// its orders and even changes of sign. So each family has exactly one cube with 0 < p < q and
/// a > b > |c|. Those with c < 0 are the complements, 65 − v, of those with c > 0.
pub async fn search(meter: &Meter) -> Vec<Numbers> {
    // A corner or core cell has an odd w, so p and q have the same parity.
    let gaps: Vec<_> = (1..64).flat_map(|p| (p + 2..64).step_by(2).map(move |q| [p, q])).collect();
    // The choices of a, b and c grow as the cube of the room that q leaves for them.
    let effort = |&[_, q]: &[i32; 2]| u64::from((64 - q).unsigned_abs().pow(3));
    let (mut done, total) = (0, gaps.iter().map(effort).sum());
    let mut found = Vec::new();
    for gaps in gaps {
        meter.report("Searching all cubes", done, total);
        for a in 1..64 - gaps[1] {
            meter.spend(search_centres(gaps, a, &mut found)).await;
        }
        done += effort(&gaps);
    }
    found
}

/// Tries every b and c. Gives the number of nodes visited.
#[inline(never)]
fn search_centres([p, q]: [i32; 2], a: i32, found: &mut Vec<Numbers>) -> u64 {
    let mut nodes = 0;
    for b in 1..a {
        // The greatest w in the core is q + a + b + c, which is odd and at most 63.
        for c in ((q + a + b + 1) % 2..b.min(64 - q - a - b)).step_by(2) {
            let halves = [a + b + c, a - b - c, b - a - c, c - a - b];
            let block = |gap: i32| {
                halves.iter().fold(0_u64, |set, half| set | pair(gap) << ((half - gap + 63) / 2))
            };
            let used = block(p) | block(q);
            if used.count_ones() == 16 {
                let mut cover = Cover::new([p, q], [a, b, c], found);
                cover.extend(!used, (1 << QUADS) - 1);
                nodes += cover.nodes;
            }
        }
    }
    nodes
}

/// Two numbers this far apart.
fn pair(gap: i32) -> u64 {
    1 | 1 << gap
}

/// The search for the twelve quads of the ring.
struct Cover<'a> {
    gaps: [i32; 2],
    centres: [i32; 3],
    /// For each quad, the sum of the bit positions at which its two pairs start.
    pair_sums: [i32; QUADS],
    /// For each placed quad, how far apart its pairs are: |x[i] − x[i + 1]| or |x[i] + x[i + 1]|.
    spreads: [i32; QUADS],
    nodes: u64,
    found: &'a mut Vec<Numbers>,
}

impl<'a> Cover<'a> {
    /// The quads whose gap is p, and those whose gap is q.
    const BY_GAP: [u32; 2] = [0b1100_1100_1100, 0b0011_0011_0011];

    fn new(gaps: [i32; 2], centres: [i32; 3], found: &'a mut Vec<Numbers>) -> Self {
        let pair_sums = std::array::from_fn(|quad| {
            let (block, sign) = (quad / 2, if quad % 2 == 0 { 1 } else { -1 });
            63 + sign * centres[block % 3] - gaps[1 - block % 2]
        });
        Self { gaps, centres, pair_sums, spreads: [0; QUADS], nodes: 0, found }
    }

    /// Covers the `free` numbers with the `unplaced` quads, in every way.
    fn extend(&mut self, free: u64, unplaced: u32) {
        self.nodes += 1;
        if unplaced == 0 {
            return self.close_ring();
        }
        let starts = self.gaps.map(|gap| free & free >> gap);
        let paired =
            (0..2).fold(0, |set, kind| set | starts[kind] | starts[kind] << self.gaps[kind]);
        if paired != free {
            return;
        }
        let least = free.trailing_zeros() as i32;
        for kind in (0..2).filter(|&kind| starts[kind] >> least & 1 == 1) {
            let (gap, mut quads) = (self.gaps[kind], unplaced & Self::BY_GAP[kind]);
            let rest = free ^ pair(gap) << least;
            let partners = rest & rest >> gap;
            while quads != 0 {
                let quad = quads.trailing_zeros() as usize;
                quads &= quads - 1;
                let partner = self.pair_sums[quad] - least;
                if (0..64).contains(&partner) && partners >> partner & 1 == 1 {
                    self.spreads[quad] = partner - least;
                    self.extend(rest ^ pair(gap) << partner, unplaced ^ 1 << quad);
                }
            }
        }
    }

    /// Finds the ring parameters, if there are any, that give the quads their spreads.
    fn close_ring(&mut self) {
        let [difference, sum, ..] = self.spreads;
        let (greater, lesser) = ((sum + difference) / 2, (sum - difference).abs() / 2);
        // The last is left out where it would be the one before it again.
        let firsts = [greater, -greater, lesser, -lesser];
        for &first in &firsts[..if lesser == 0 { 3 } else { 4 }] {
            self.follow_ring(0, [first; 6]);
        }
    }

    fn follow_ring(&mut self, block: usize, mut ring: [i32; 6]) {
        let (difference, sum) = (self.spreads[2 * block], self.spreads[2 * block + 1]);
        for next in [sum - ring[block], -sum - ring[block]] {
            if (ring[block] - next).abs() != difference {
                continue;
            }
            if block < 5 {
                ring[block + 1] = next;
                self.follow_ring(block + 1, ring);
            } else if next == ring[0] {
                self.record(ring);
            }
        }
    }

    fn record(&mut self, ring: [i32; 6]) {
        let numbers = Parameters { gaps: self.gaps, centres: self.centres, ring }.numbers();
        self.found.push(numbers);
        if self.centres[2] > 0 {
            self.found.push(numbers.map(|number| 65 - number));
        }
    }
}
