//! Counting and numbering the positions that have a symmetry and fit a drawing.
//!
//! One rotation fixes a whole orbit of slots under the symmetry. Corners, edges and centres meet
//! only in their common parity, and within each kind the orbits meet only in the set of homes that
//! they use. So a table over those sets counts everything, and also finds the nth position.

use rand::{Rng, RngCore};
use twisty::{PieceKind, Position, Rotation};

use super::slots::{RotationSets, free_choices, home};
use crate::symmetry::Isometry;
use crate::{Cubies, puzzle};

const KINDS: [PieceKind; 3] = [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre];

/// A number of ways for each parity and each sum of twists.
type Ways = [[u64; 3]; 2];

/// All the legal positions that have some symmetries.
pub struct Family {
    kinds: [Kind; 3],
}

impl Family {
    /// The positions that have at least the symmetries of a subgroup.
    pub fn symmetric(subgroup: &[Isometry]) -> Self {
        Self::within(subgroup, &free_choices())
    }

    pub(super) fn within(subgroup: &[Isometry], choices: &RotationSets) -> Self {
        Self { kinds: KINDS.map(|kind| Kind::new(kind, subgroup, choices)) }
    }

    pub fn count(&self) -> u128 {
        self.count_of(&self.kinds, 0) + self.count_of(&self.kinds, 1)
    }

    /// The count on an ordinary cube, where centres show no twist.
    pub fn ordinary_count(&self) -> u128 {
        self.count_of(&self.kinds[..2], 0) + self.count_of(&self.kinds[..2], 1)
    }

    fn count_of(&self, kinds: &[Kind], parity: usize) -> u128 {
        kinds.iter().map(|kind| u128::from(kind.count(parity))).product()
    }

    /// The position with this number, counted from 0.
    pub fn nth(&self, number: u128) -> Option<Position> {
        let even = self.count_of(&self.kinds, 0);
        let (parity, mut number) = if number < even { (0, number) } else { (1, number - even) };
        if number >= self.count_of(&self.kinds, parity) {
            return None;
        }
        let mut cubies = Cubies::default();
        // Edges vary fastest, since they change a picture most.
        for kind in [1, 2, 0].map(|index| &self.kinds[index]) {
            let count = u128::from(kind.count(parity));
            kind.fill(parity, (number % count) as u64, &mut cubies);
            number /= count;
        }
        Some(cubies.position().expect("only legal positions are counted"))
    }

    /// Some different positions, or all if there are no more. Each is as likely as any other.
    pub fn sample(&self, size: usize, generator: &mut impl RngCore) -> Vec<Position> {
        let mut numbers = Vec::new();
        while (numbers.len() as u128) < self.count().min(size as u128) {
            let number = generator.random_range(0..self.count());
            numbers.extend((!numbers.contains(&number)).then_some(number));
        }
        numbers.into_iter().filter_map(|number| self.nth(number)).collect()
    }
}

/// One way to fill an orbit of slots.
struct Filling {
    rotations: Vec<(usize, Rotation)>,
    /// The homes that it uses, numbered within their kind.
    homes: usize,
    twist: usize,
    /// The parity that it adds by itself.
    parity: usize,
    /// The homes that each add to the parity if an earlier orbit has used them.
    crossings: usize,
}

impl Filling {
    fn parity_after(&self, used: usize) -> usize {
        (self.parity + (used & self.crossings).count_ones() as usize) % 2
    }
}

/// The slots of one kind.
struct Kind {
    orbits: Vec<Vec<Filling>>,
    /// The twists add up to a multiple of this.
    modulus: usize,
    /// The parity of the order in which the orbits list the slots.
    listing_parity: usize,
    /// For each set of homes that the first orbits can use, the ways to fill the rest.
    ways: Vec<Option<Ways>>,
}

impl Kind {
    fn new(kind: PieceKind, subgroup: &[Isometry], choices: &RotationSets) -> Self {
        let slots: Vec<usize> = puzzle().slots(kind).collect();
        let (mut listed, mut orbits) = (Vec::new(), Vec::new());
        for &first in &slots {
            if listed.contains(&first) {
                continue;
            }
            let images: Vec<_> =
                subgroup.iter().map(|&member| (member.slot(first), member)).collect();
            let orbit: Vec<usize> = slots
                .iter()
                .copied()
                .filter(|&slot| images.iter().any(|image| image.0 == slot))
                .collect();
            let spread = |rotation| {
                let in_slot = |&slot: &usize| {
                    let arrivals = images.iter().filter(|image| image.0 == slot);
                    let mut rotations = arrivals.map(|image| image.1.conjugate(rotation));
                    let one =
                        rotations.next().filter(|one| choices[slot] >> one.index() & 1 == 1)?;
                    rotations.all(|other| other == one).then_some((slot, one))
                };
                filling(&slots, orbit.iter().map(in_slot).collect::<Option<_>>()?)
            };
            orbits.push(puzzle().rotations.all().filter_map(spread).collect());
            listed.extend(orbit);
        }
        let modulus = puzzle().pieces[slots[0]].stickers.len();
        let ways = vec![None; 1 << slots.len()];
        let mut kind = Self { orbits, modulus, listing_parity: inversions(&listed) % 2, ways };
        kind.tabulate(0, 0);
        kind
    }

    fn tabulate(&mut self, orbit: usize, used: usize) -> Ways {
        if let Some(known) = self.ways[used] {
            return known;
        }
        let mut ways = Ways::default();
        ways[0][0] = u64::from(orbit == self.orbits.len());
        for index in 0..self.orbits.get(orbit).map_or(0, Vec::len) {
            let filling = &self.orbits[orbit][index];
            let (homes, twist, parity) = (filling.homes, filling.twist, filling.parity_after(used));
            if homes & used == 0 {
                for (rest_parity, by_twist) in
                    self.tabulate(orbit + 1, used | homes).iter().enumerate()
                {
                    for (rest_twist, count) in by_twist.iter().enumerate() {
                        ways[parity ^ rest_parity][(twist + rest_twist) % self.modulus] += count;
                    }
                }
            }
        }
        self.ways[used] = Some(ways);
        ways
    }

    fn ways(&self, used: usize, parity: usize, twist: usize) -> u64 {
        self.ways[used].map_or(0, |ways| ways[parity][twist])
    }

    fn count(&self, parity: usize) -> u64 {
        self.ways(0, parity ^ self.listing_parity, 0)
    }

    fn fill(&self, parity: usize, mut number: u64, cubies: &mut Cubies) {
        // The parity and the twist are those that the remaining orbits must supply.
        let (mut used, mut parity, mut twist) = (0, parity ^ self.listing_parity, 0);
        for orbit in &self.orbits {
            for filling in orbit.iter().filter(move |filling| filling.homes & used == 0) {
                let rest_twist = (twist + self.modulus - filling.twist) % self.modulus;
                let rest = (used | filling.homes, parity ^ filling.parity_after(used), rest_twist);
                match number.checked_sub(self.ways(rest.0, rest.1, rest.2)) {
                    Some(later) => number = later,
                    None => {
                        for &(slot, rotation) in &filling.rotations {
                            cubies.0[slot] = Some(rotation);
                        }
                        (used, parity, twist) = rest;
                        break;
                    }
                }
            }
        }
    }
}

/// Whether a full set of cubies with its centres at home keeps the laws. This is much quicker than
/// building a position and checking that.
pub(super) fn is_legal(cubies: &Cubies) -> bool {
    let [corners, edges, centres] = KINDS.map(|kind| {
        let slots: Vec<usize> = puzzle().slots(kind).collect();
        let rotations = slots.iter().filter_map(|&slot| Some((slot, cubies.0[slot]?))).collect();
        filling(&slots, rotations).filter(|all| all.twist == 0).map(|all| all.parity % 2)
    });
    corners.is_some() && corners == edges && corners == centres
}

/// What some slots' rotations add to the laws, unless two of them need the same cubie.
fn filling(slots: &[usize], rotations: Vec<(usize, Rotation)>) -> Option<Filling> {
    let puzzle = puzzle();
    let homes: Vec<usize> =
        rotations.iter().map(|&(slot, rotation)| home(slot, rotation)).collect();
    let mut filling =
        Filling { rotations, homes: 0, twist: 0, parity: inversions(&homes), crossings: 0 };
    for (&(slot, rotation), &home) in filling.rotations.iter().zip(&homes) {
        let bit = 1 << slots.iter().position(|&known| known == home)?;
        filling.homes |= bit;
        filling.crossings ^= !(2 * bit - 1);
        let stickers = &puzzle.pieces[slot].stickers;
        let reference = puzzle.rotations.sticker(rotation, puzzle.pieces[home].stickers[0]);
        let twist = stickers.iter().position(|&sticker| sticker == reference)?;
        filling.twist = (filling.twist + twist) % stickers.len();
        if let [centre] = stickers[..] {
            filling.parity += usize::from(puzzle.spin(rotation, centre / 9) / 90);
        }
    }
    (filling.homes.count_ones() as usize == homes.len()).then_some(filling)
}

fn inversions(numbers: &[usize]) -> usize {
    let before = |(at, number)| numbers[..at].iter().filter(|&earlier| earlier > number).count();
    numbers.iter().enumerate().map(before).sum()
}
