//! Lower bounds by counting: if the sequences of up to n moves are fewer than the positions, some
//! position needs more than n moves.
//!
//! The fewer equal sequences are counted twice, the higher the bound. Each way of counting is a
//! power series whose n-th coefficient is its number of sequences of n moves.

use num_bigint::{BigInt, BigUint};
use twisty::Metric;

use super::group::Group;

/// How sequences that do the same thing are weeded out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// No layer turns twice running.
    NoRepeats,
    /// Kociemba's count for the Megaminx (2012): a sequence is a chain of sets of commuting turns,
    /// and each set has a turn that does not commute with the last turn before it.
    Chains,
    /// Sequences that differ only in the order of commuting turns are one (Cartier and Foata,
    /// 1969).
    EveryCommutation,
}

/// Which of a group's generators commute. Each must be a layer, and all must be of one order.
pub struct Commutations {
    layers: usize,
    /// The amounts by which a layer can be turned.
    turns: usize,
    /// Every set of layers that commute with one another, as a mask, the empty set included.
    sets: Vec<u32>,
}

/// Coefficients, the constant first.
type Polynomial = Vec<BigInt>;

impl Commutations {
    pub fn of(group: &Group) -> Self {
        let layers = &group.generators;
        assert!(layers.len() <= 32, "a set of layers is a mask of 32 bits");
        let mut sets = vec![0];
        for (number, layer) in layers.iter().enumerate() {
            let clashes = |&other: &usize| layer.then(&layers[other]) != layers[other].then(layer);
            let clashing: u32 = (0..number).filter(clashes).map(|other| 1 << other).sum();
            let larger =
                sets.iter().filter(|&set| set & clashing == 0).map(|set| set | 1 << number);
            sets.extend(larger.collect::<Vec<_>>());
        }
        let turns = group.moves(Metric::Htm).len() / layers.len();
        Self { layers: layers.len(), turns, sets }
    }

    /// The rules that give different counts here, the weakest first.
    pub fn rules(&self) -> &'static [Rule] {
        let sets_with = |layer: usize| self.sets.iter().filter(move |&set| set >> layer & 1 == 1);
        let are_alike =
            (0..self.layers).all(|layer| sets_with(layer).count() == sets_with(0).count());
        // Where commuting layers always share an axis, chains already count every commutation.
        let is_by_axes = self.sets.contains(&sets_with(0).fold(0, |all, set| all | set));
        if self.sets.len() == 1 + self.layers {
            &[Rule::NoRepeats]
        } else if are_alike && !is_by_axes {
            &[Rule::NoRepeats, Rule::Chains, Rule::EveryCommutation]
        } else {
            &[Rule::NoRepeats, Rule::EveryCommutation]
        }
    }

    /// The number of sets of 0, 1, 2, ... layers that commute with one another.
    pub fn set_counts(&self) -> Vec<usize> {
        by_size(self.sets.iter().copied())
    }

    /// The amounts by which a layer can be turned.
    pub fn turns_per_layer(&self) -> usize {
        self.turns
    }

    /// The number of sequences of each length, from 0 up to the first length at which their total
    /// reaches `positions`. That length is the bound.
    pub fn sequences(&self, rule: Rule, positions: &BigUint) -> Vec<BigUint> {
        let (numerator, denominator) = match rule {
            Rule::NoRepeats => trace_series(&[1, self.layers]),
            Rule::Chains => self.chain_series(),
            Rule::EveryCommutation => trace_series(&self.set_counts()),
        };
        // The series count sequences of layers, each of which can then be given any amount.
        let (mut of_layers, mut sequences) = (Polynomial::new(), Vec::new());
        while sequences.iter().sum::<BigUint>() < *positions {
            let earlier = denominator[1..].iter().zip(of_layers.iter().rev());
            let carried: BigInt = earlier.map(|(factor, count)| factor * count).sum();
            let count = numerator.get(of_layers.len()).cloned().unwrap_or_default() - carried;
            let amounts = BigUint::from(self.turns).pow(of_layers.len() as u32);
            sequences.push(count.magnitude() * amounts);
            of_layers.push(count);
        }
        sequences
    }

    /// All layers must be alike, so that any one can stand for the last turn.
    fn chain_series(&self) -> (Polynomial, Polynomial) {
        let may_follow = |set: &u32| set & 1 == 0 && !self.sets.contains(&(set | 1));
        let followers = by_size(self.sets.iter().copied().filter(may_follow));
        // The first set has no last turn to follow, so it may start at any layer.
        let first = |count: usize| count * self.layers / followers[1];
        let numerator = followers.iter().map(|&count| BigInt::from(first(count) - count));
        let denominator = followers.iter().map(|&count| -BigInt::from(count));
        let with_one = |rest: Polynomial| [&[BigInt::from(1)], &rest[1..]].concat();
        (with_one(numerator.collect()), with_one(denominator.collect()))
    }
}

fn by_size(sets: impl Iterator<Item = u32>) -> Vec<usize> {
    let mut counts = Vec::new();
    for size in sets.map(|set| set.count_ones() as usize) {
        counts.resize(counts.len().max(size + 1), 0);
        counts[size] += 1;
    }
    counts
}

/// `1 / (c0 - c1 t + c2 t^2 - ...)` at `t = x / (1 + x)`, as a numerator and a denominator in `x`.
fn trace_series(set_counts: &[usize]) -> (Polynomial, Polynomial) {
    let times_one_plus_x = |polynomial: &mut Polynomial| {
        polynomial.push(BigInt::ZERO);
        for power in (1..polynomial.len()).rev() {
            let lower = polynomial[power - 1].clone();
            polynomial[power] += lower;
        }
    };
    let (mut numerator, mut denominator) = (vec![BigInt::from(1)], vec![BigInt::from(1)]);
    for (size, &count) in set_counts.iter().enumerate().skip(1) {
        times_one_plus_x(&mut numerator);
        times_one_plus_x(&mut denominator);
        denominator[size] += BigInt::from(count) * if size % 2 == 0 { 1 } else { -1 };
    }
    (numerator, denominator)
}
