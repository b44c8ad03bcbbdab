//! Phase two, as a table of *suffixes*: every way to sort a cube in five moves or fewer.
//!
//! A cube is *sorted* when each axis holds two opposite colours of centre, the wings are even and
//! split between the two orbits of some axis, and that axis's centres suit the phase-three moves.
//! Splitting the wings has no small coordinate to prune on, so it is tested instead: the suffixes
//! are filed by the centres and parity that they sort, each with the wing slots that it brings into
//! the first orbit. These sets lie side by side in the bits of words, and are tried 64 at a time.

use meter::Meter;

use super::cube::{GEOMETRY, Pieces, SLOTS};
use super::masks::MaskMoves;
use super::moves::{self, PHASE_TWO};
use super::pairing::first_orbit;
use search::{ByteTable, Flat, members};

pub(super) const LONGEST: u8 = 5;

/// In a mask of centre slots, the bit that says that the wings are odd.
pub(super) const ODD_WINGS: u32 = 1 << 31;

const KEYS: usize = 1 << 16;
const Y_CENTRES: u32 = 0xff00;

/// Two bits for the axis that it sorts for, then five a move, each one more than its number.
#[derive(Clone, Copy, Default)]
pub(super) struct Suffix(u32);

impl Suffix {
    pub(super) fn axis(self) -> usize {
        self.0 as usize % 4
    }

    /// The moves. Those at the end that share an axis are clockwise, but may go either way.
    pub(super) fn turns(self) -> impl Iterator<Item = u8> {
        (0..LONGEST).map_while(move |place| ((self.0 >> (2 + 5 * place)) as u8 % 32).checked_sub(1))
    }

    fn preceded_by(self, turn: usize) -> Self {
        Self((self.0 >> 2 << 7) | ((turn as u32 + 1) << 2) | (self.0 % 4))
    }
}

/// Up to 64 suffixes. A slot's word has a bit for each that brings it into the first orbit.
type Block = [u64; SLOTS];

pub(super) struct PhaseTwoTable {
    /// For each key, the moves that it takes to sort the centres and the parity alone.
    distances: ByteTable,
    /// For each key, its first block. A key's shortest suffixes come first.
    starts: Vec<u32>,
    blocks: Vec<Block>,
    suffixes: Vec<Suffix>,
}

impl PhaseTwoTable {
    pub(super) async fn build(centre_moves: &MaskMoves, meter: &Meter) -> Self {
        const STAGE: &str = "Listing ways to sort the centres";
        let sorting: Vec<usize> = members(PHASE_TWO).collect();
        let step = |from: usize, turn: usize| {
            let centres = ((from as u32 / 2) << 8) | (ODD_WINGS * (from as u32 % 2));
            key(turned(centre_moves, centres, sorting[turn]))
        };
        let space = Flat { size: KEYS, moves: sorting.len(), step };
        let distances = ByteTable::fill(&space, [key(Y_CENTRES)], u8::MAX, STAGE, meter).await;

        let lister = Lister {
            centre_moves,
            wing_moves: &MaskMoves::new(GEOMETRY.moves.map(|cube| cube.wings)),
        };
        let mut counts = vec![0u32; KEYS];
        lister.list(&mut |partial| counts[key(partial.centres)] += 1, meter).await;
        let mut starts = vec![0; KEYS + 1];
        for key in 0..KEYS {
            starts[key + 1] = starts[key] + counts[key].div_ceil(64);
        }
        let mut blocks = vec![[0; SLOTS]; starts[KEYS] as usize];
        let mut suffixes = vec![Suffix::default(); 64 * blocks.len()];
        let mut vacancies: Vec<usize> = starts.iter().map(|&start| 64 * start as usize).collect();
        let mut file = |partial: PartialSuffix| {
            let place = vacancies[key(partial.centres)];
            vacancies[key(partial.centres)] += 1;
            suffixes[place] = partial.suffix;
            for (slot, word) in blocks[place / 64].iter_mut().enumerate() {
                *word |= u64::from(partial.orbit >> slot & 1) << (place % 64);
            }
        };
        lister.list(&mut file, meter).await;
        Self { distances, starts, blocks, suffixes }
    }

    /// `centres` marks the slots of a colour pair that is not on the x axis.
    #[inline]
    pub(super) fn distance(&self, centres: u32) -> u8 {
        self.distances.get(key(centres))
    }

    /// Lists about `most` of the suffixes that sort these centres and split these wings, and says
    /// how many blocks it tried. `wings` has the slots of each pair, side by side.
    #[inline]
    pub(super) fn find(
        &self,
        centres: u32,
        wings: &Pieces,
        most: usize,
        found: &mut Vec<Suffix>,
    ) -> usize {
        let key = key(centres);
        let (start, end) = (self.starts[key] as usize, self.starts[key + 1] as usize);
        let (early, late) = wings.as_chunks::<2>().0.split_at(8);
        for (number, block) in (start..).zip(&self.blocks[start..end]) {
            let split =
                |all, &[a, b]: &[u8; 2]| all & (block[usize::from(a)] ^ block[usize::from(b)]);
            let hopeful = early.iter().fold(u64::MAX, split);
            if hopeful != 0 {
                let splitting = members(late.iter().fold(hopeful, split));
                found.extend(splitting.map(|bit| self.suffixes[64 * number + bit]));
                if found.len() >= most {
                    break;
                }
            }
        }
        end - start
    }
}

/// A mask of centre slots and the wings' parity, after a move.
#[inline]
pub(super) fn turned(centre_moves: &MaskMoves, centres: u32, turn: usize) -> u32 {
    centre_moves.apply(centres, turn) | ((centres ^ (moves::ODD >> turn << 31)) & ODD_WINGS)
}

/// Either pair of colours may go to either axis, so a mask and its complement share a key.
#[inline]
fn key(centres: u32) -> usize {
    let slots = (centres >> 8) as u16;
    usize::from(slots.min(!slots)) * 2 + usize::from(centres >= ODD_WINGS)
}

/// A suffix, and what it needs of the cube before it.
#[derive(Clone, Copy)]
struct PartialSuffix {
    suffix: Suffix,
    centres: u32,
    orbit: u32,
    /// The moves that may be put in front.
    allowed: u32,
    /// Whether all its moves share an axis.
    is_last_run: bool,
}

struct Lister<'a> {
    centre_moves: &'a MaskMoves,
    wing_moves: &'a MaskMoves,
}

impl Lister<'_> {
    /// Visits every suffix, the shortest first.
    async fn list(&self, visit: &mut dyn FnMut(PartialSuffix), meter: &Meter) {
        let earlier: [u32; moves::COUNT] = std::array::from_fn(|next| {
            let turns = members(PHASE_TWO).filter(|&turn| moves::may_follow(turn, next));
            turns.map(|turn| 1 << turn).sum()
        });
        let orbit = first_orbit();
        for length in 0..=LONGEST {
            for axis in 0..3 {
                let orbit = (orbit << (8 * axis) | orbit >> (SLOTS - 8 * axis)) % (1 << SLOTS);
                let (suffix, allowed) = (Suffix(axis as u32), PHASE_TWO as u32);
                let empty =
                    PartialSuffix { suffix, centres: Y_CENTRES, orbit, allowed, is_last_run: true };
                // The last moves are listed first, to break the work into short pieces.
                let mut partials = Vec::new();
                self.extend(empty, length / 2, &earlier, &mut |partial| partials.push(partial));
                for partial in partials {
                    meter.spend(self.extend(partial, length.div_ceil(2), &earlier, visit)).await;
                }
            }
        }
    }

    /// Visits the suffixes that are `left` moves longer than `partial`, and counts them.
    #[inline(never)]
    fn extend(
        &self,
        partial: PartialSuffix,
        left: u8,
        earlier: &[u32],
        visit: &mut dyn FnMut(PartialSuffix),
    ) -> u64 {
        if left == 0 {
            visit(partial);
            return 1;
        }
        let mut count = 0;
        for turn in members(partial.allowed.into()) {
            let is_last_run = partial.is_last_run
                && partial.suffix.turns().all(|next| moves::axis(next.into()) == moves::axis(turn));
            // A phase-three move at the end would belong to the next phase.
            let unsorts = moves::is_wide(turn) || moves::axis(turn) == partial.suffix.axis();
            if is_last_run && !(unsorts && moves::quarters(turn) == 1) {
                continue;
            }
            let longer = PartialSuffix {
                suffix: partial.suffix.preceded_by(turn),
                centres: turned(self.centre_moves, partial.centres, moves::inverse(turn)),
                orbit: self.wing_moves.apply(partial.orbit, moves::inverse(turn)),
                allowed: earlier[turn],
                is_last_run,
            };
            count += self.extend(longer, left - 1, earlier, visit);
        }
        count
    }
}
