//! Schreier-Sims: a group as a chain of subgroups, each of which fixes one more piece.
//!
//! This is the deterministic form from Knuth's "Efficient representation of perm groups" (1991),
//! so a size is proved and not merely likely.

use meter::Meter;
use num_bigint::BigUint;
use rand::RngCore;
use twisty::random;

use super::permutation::{Permutation, orbits};

/// An element that takes a level's base to one point of its orbit.
struct Representative {
    forward: Permutation,
    backward: Permutation,
}

/// The subgroup that fixes every point before `base`.
struct Level {
    base: usize,
    generators: Vec<Permutation>,
    /// The identity first.
    representatives: Vec<Representative>,
    /// For each point, which representative takes the base there.
    reaching: Vec<Option<u8>>,
    /// For each point, a number that stands for its orbit under this subgroup.
    orbit_weights: Vec<u32>,
}

enum Task {
    /// Make this element a member of the level's subgroup.
    Include(usize, Permutation),
    /// This member may take the level's base somewhere new.
    Explore(usize, Permutation),
}

pub(crate) struct StabilizerChain {
    levels: Vec<Level>,
}

impl StabilizerChain {
    /// Only the identity may fix every point of `base`.
    pub(crate) async fn new(
        degree: usize,
        base: impl Iterator<Item = usize>,
        generators: &[Permutation],
        meter: &Meter,
    ) -> Self {
        let mut chain = Self { levels: base.map(|base| Level::new(degree, base)).collect() };
        let mut tasks: Vec<Task> =
            generators.iter().rev().map(|generator| Task::Include(0, generator.clone())).collect();
        while let Some(task) = tasks.pop() {
            chain.perform(task, &mut tasks);
            meter.spend(chain.levels.len() as u64).await;
        }
        chain.levels.retain(|level| level.representatives.len() > 1);
        for level in &mut chain.levels {
            level.orbit_weights =
                orbits(degree, &level.generators).into_iter().map(weight_of).collect();
        }
        chain
    }

    #[inline(never)]
    fn perform(&mut self, task: Task, tasks: &mut Vec<Task>) {
        match task {
            Task::Include(depth, element) if self.contains(depth, &element) => {}
            Task::Include(depth, element) => {
                let level = &mut self.levels[depth];
                let products = level.representatives.iter().map(|old| old.forward.then(&element));
                tasks.extend(products.map(|product| Task::Explore(depth, product)));
                level.generators.push(element);
            }
            Task::Explore(depth, element) => {
                let level = &mut self.levels[depth];
                if let Some(known) = level.representative(element.image(level.base)) {
                    tasks.push(Task::Include(depth + 1, element.then(&known.backward)));
                } else {
                    let products = level.generators.iter().map(|next| element.then(next));
                    tasks.extend(products.map(|product| Task::Explore(depth, product)));
                    level.add(element);
                }
            }
        }
    }

    #[inline(never)]
    fn contains(&self, depth: usize, element: &Permutation) -> bool {
        // An element is known by where it takes the bases, so only they are followed.
        let levels = &self.levels[depth..];
        let mut images: Vec<u8> = levels.iter().map(|level| element.0[level.base]).collect();
        for (place, level) in levels.iter().enumerate() {
            let Some(known) = level.representative(images[place].into()) else { return false };
            if usize::from(images[place]) != level.base {
                let backward = known.backward.0.as_slice();
                images[place..].iter_mut().for_each(|image| *image = backward[usize::from(*image)]);
            }
        }
        true
    }

    /// The number of elements.
    pub(crate) fn order(&self) -> BigUint {
        self.levels.iter().map(|level| level.representatives.len()).product()
    }

    /// A uniformly random element: one representative from each level.
    pub(crate) fn random(&self, degree: usize, generator: &mut impl RngCore) -> Permutation {
        let chosen =
            self.levels.iter().filter_map(|level| random::any(&level.representatives, generator));
        chosen.fold(Permutation::identity(degree), |product, next| next.forward.then(&product))
    }

    /// How many different colourings the group makes of this one: its order, over the order of
    /// the subgroup that leaves the colouring as it is.
    pub(crate) fn images(&self, colours: &[u8]) -> BigUint {
        let unseen = |(depth, level): (usize, &Level)| {
            let completes = |moved: &&Representative| {
                self.relates(depth + 1, &moved.forward.pull(colours), colours, &mut { u64::MAX })
            };
            let fits = |moved: &&Representative| level.suits(moved, colours, colours);
            1 + level.representatives[1..].iter().filter(fits).filter(completes).count()
        };
        self.order() / self.levels.iter().enumerate().map(unseen).product::<BigUint>()
    }

    /// Whether some element turns one colouring into the other.
    pub(crate) fn connects(&self, from: &[u8], to: &[u8]) -> bool {
        self.relates(0, from, to, &mut { u64::MAX })
    }

    /// The same, unless so many tries do not settle it.
    pub(crate) fn connects_within(&self, from: &[u8], to: &[u8], mut tries: u64) -> Option<bool> {
        Some(self.relates(0, from, to, &mut tries)).filter(|_| tries > 0)
    }

    /// The same within the subgroup at one depth, by backtracking.
    fn relates(&self, depth: usize, from: &[u8], to: &[u8], tries: &mut u64) -> bool {
        if from == to || *tries == 0 {
            return true;
        }
        *tries -= 1;
        let Some(level) = self.levels.get(depth) else { return false };
        level.fingerprint(from) == level.fingerprint(to)
            && level.representatives.iter().any(|moved| {
                level.suits(moved, from, to)
                    && self.relates(depth + 1, &moved.forward.pull(from), to, tries)
            })
    }
}

impl Level {
    fn new(degree: usize, base: usize) -> Self {
        let mut level = Self {
            base,
            generators: Vec::new(),
            representatives: Vec::new(),
            reaching: vec![None; degree],
            orbit_weights: Vec::new(),
        };
        level.add(Permutation::identity(degree));
        level
    }

    fn add(&mut self, forward: Permutation) {
        self.reaching[forward.image(self.base)] = Some(self.representatives.len() as u8);
        self.representatives.push(Representative { backward: forward.inverse(), forward });
    }

    /// The representative that takes the base to this point.
    fn representative(&self, point: usize) -> Option<&Representative> {
        Some(&self.representatives[usize::from(self.reaching[point]?)])
    }

    /// Whether a representative brings the right colour to the base.
    fn suits(&self, moved: &Representative, from: &[u8], to: &[u8]) -> bool {
        from[moved.forward.image(self.base)] == to[self.base]
    }

    /// Depends only on the colours in each orbit, which this subgroup cannot change.
    fn fingerprint(&self, colours: &[u8]) -> u32 {
        let term = |(&weight, &colour): (&u32, &u8)| weight.wrapping_mul(weight_of(colour));
        self.orbit_weights.iter().zip(colours).map(term).fold(0, u32::wrapping_add)
    }
}

/// Spreads small numbers far apart, so that different sums of them rarely agree.
fn weight_of(number: u8) -> u32 {
    let forward = (u32::from(number) + 1).wrapping_mul(0x9e37_79b1);
    forward ^ forward >> 15
}
