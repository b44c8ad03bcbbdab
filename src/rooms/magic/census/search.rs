//! The exhaustive search, as an exact cover of the 64 numbers.
//!
//! A block of [`Parameters`] is two *quads*, one centred on w = +A and one on w = −A. A quad is two
//! pairs of numbers that lie evenly about its centre. Within a pair the *gap* is T, and between the
//! pairs the *spread* is |B + C| or |B − C|. Choosing p, q, a, b and c fills the corners and the
//! core, and fixes every other quad's centre and gap. The search then goes round the ring, where
//! each block adds one parameter, and turns back as soon as the quads left cannot cover the rest.
//!
//! A set of numbers is a `u64` with bit v − 1 for the number v.

use meter::Meter;

use super::parameters::Parameters;
use crate::four::Numbers;

/// The blocks of the ring.
const BLOCKS: usize = 6;
const UNITS_A_NODE: u64 = 5;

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

/// Tries every b and c. Gives the units of work that it took.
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
                let mut ring = Ring::new([p, q], [a, b, c], found);
                ring.search(!used);
                nodes += ring.nodes;
            }
        }
    }
    nodes * UNITS_A_NODE
}

/// Two numbers this far apart.
fn pair(gap: i32) -> u64 {
    1 | 1 << gap
}

/// The search for the six parameters of the ring.
struct Ring<'a> {
    parameters: Parameters,
    /// Each block's gap, and for each of its quads the sum of the positions of its two pairs.
    quads: [(i32, [i32; 2]); BLOCKS],
    nodes: u64,
    found: &'a mut Vec<Numbers>,
}

impl<'a> Ring<'a> {
    fn new(gaps: [i32; 2], centres: [i32; 3], found: &'a mut Vec<Numbers>) -> Self {
        let quads = std::array::from_fn(|block| {
            let (gap, centre) = (gaps[1 - block % 2], centres[block % 3]);
            (gap, [63 - gap + centre, 63 - gap - centre])
        });
        Self { parameters: Parameters { gaps, centres, ring: [0; BLOCKS] }, quads, nodes: 1, found }
    }

    /// Covers the `free` numbers with the ring's blocks, in every way.
    fn search(&mut self, free: u64) {
        if !self.could_cover(0, free) {
            return;
        }
        // Negating the whole ring gives another cube, so x[0] need not be negative.
        let (gap, [plus, minus]) = self.quads[0];
        let mut firsts = 0_u64;
        for difference in spreads(free, gap, plus) {
            for sum in spreads(free, gap, minus) {
                firsts |= 1 << ((sum + difference) / 2) | 1 << ((sum - difference).abs() / 2);
            }
        }
        for first in members(firsts) {
            self.parameters.ring[0] = first;
            self.place(0, free);
        }
    }

    /// False if a quad of the blocks from `first` on has no place, or a free number is in no place.
    fn could_cover(&self, first: usize, free: u64) -> bool {
        let (mut reach, mirror) = (0, free.reverse_bits());
        for &(gap, pair_sums) in &self.quads[first..] {
            let [plus, minus] = pair_sums.map(|pair_sum| places(free, mirror, gap, pair_sum));
            if plus == 0 || minus == 0 {
                return false;
            }
            reach |= plus | minus | (plus | minus) << gap;
        }
        reach == free
    }

    /// Tries every x[block + 1] that gives this block free numbers.
    fn place(&mut self, block: usize, free: u64) {
        self.nodes += 1;
        let ((gap, [plus, minus]), known) = (self.quads[block], self.parameters.ring[block]);
        for difference in spreads(free, gap, plus) {
            let rest = free ^ quad(gap, plus, difference);
            for next in [known - difference, known + difference] {
                let sum = (known + next).abs();
                if sum > minus {
                    continue;
                }
                let second = quad(gap, minus, sum);
                if (rest & second).count_ones() != 4 {
                    continue;
                }
                if block + 1 < BLOCKS {
                    self.parameters.ring[block + 1] = next;
                    if self.could_cover(block + 1, rest ^ second) {
                        self.place(block + 1, rest ^ second);
                    }
                } else if next == self.parameters.ring[0] {
                    self.record();
                }
            }
        }
    }

    fn record(&mut self) {
        let Parameters { centres: [.., c], ring, .. } = self.parameters;
        let negated = Parameters { ring: ring.map(|x| -x), ..self.parameters };
        for parameters in [self.parameters, negated].iter().take(if ring[0] > 0 { 2 } else { 1 }) {
            let numbers = parameters.numbers();
            self.found.push(numbers);
            if c > 0 {
                self.found.push(numbers.map(|number| 65 - number));
            }
        }
    }
}

/// The quad whose two pairs are `spread` apart.
fn quad(gap: i32, pair_sum: i32, spread: i32) -> u64 {
    pair(gap) << ((pair_sum - spread) / 2) | pair(gap) << ((pair_sum + spread) / 2)
}

/// The positions of the free pairs whose partner in a quad is free too. `mirror` is `free` reversed.
fn places(free: u64, mirror: u64, gap: i32, pair_sum: i32) -> u64 {
    let centre = pair_sum + gap - 63;
    let balanced = free & if centre < 0 { mirror >> -centre } else { mirror << centre };
    balanced & balanced >> gap
}

/// The spreads at which a quad has four free numbers.
fn spreads(free: u64, gap: i32, pair_sum: i32) -> impl Iterator<Item = i32> {
    let places = members(places(free, free.reverse_bits(), gap, pair_sum));
    let spreads = places.map(move |position| pair_sum - 2 * position);
    spreads.take_while(|&spread| spread > 0).filter(move |&spread| spread != gap)
}

fn members(mut set: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros().cast_signed());
        set &= set.wrapping_sub(1);
        least
    })
}
