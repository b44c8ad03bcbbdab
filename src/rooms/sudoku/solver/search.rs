//! Backtracking that learns which constraints fail, and turns to them first.

use meter::Meter;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{CELLS, PIECES, UNITS};

/// The meter's units for one node.
const NODE_WORK: u64 = 150;

/// Something that may be true of a solution. Here and below, numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Number { cell: usize, number: usize },
    Home { class: usize, home: usize },
}

/// Something that needs facts to satisfy it. As an error, it has run out of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    Cell(usize),
    Place { unit: usize, number: usize },
    Class(usize),
    Slot(usize),
}

impl Constraint {
    const COUNT: usize = CELLS + 16 * UNITS + 2 * PIECES;

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell,
            Self::Place { unit, number } => CELLS + 16 * unit + number,
            Self::Class(class) => CELLS + 16 * UNITS + class,
            Self::Slot(slot) => CELLS + 16 * UNITS + PIECES + slot,
        }
    }
}

/// A partial solution.
pub(crate) trait Node: Clone {
    /// Fills in everything that is forced.
    fn propagate(&mut self) -> Result<(), Constraint>;

    /// Offers the chooser each constraint that is not yet satisfied.
    fn offer(&self, chooser: &mut Chooser);

    /// The facts that could still satisfy a constraint.
    fn options(&self, constraint: Constraint, into: &mut Vec<Fact>);

    fn assume(&mut self, fact: Fact);

    fn deny(&mut self, fact: Fact);
}

/// Picks the constraint with the fewest options for each time that it has failed.
pub(crate) struct Chooser {
    weights: [u32; Constraint::COUNT],
    best: Option<Constraint>,
    options: u64,
    weight: u64,
}

impl Chooser {
    /// What one failure adds to a weight.
    const FAILURE: u32 = 16;

    #[inline]
    pub(crate) fn offer(&mut self, constraint: Constraint, options: u32) {
        let (options, weight) = (u64::from(options), u64::from(self.weights[constraint.index()]));
        if options * self.weight < self.options * weight {
            (self.best, self.options, self.weight) = (Some(constraint), options, weight);
        }
    }

    fn choose(&mut self, node: &impl Node) -> Option<Constraint> {
        (self.options, self.weight) = (1, 0);
        node.offer(self);
        self.best.take()
    }

    fn blame(&mut self, constraint: Constraint) {
        let weight = &mut self.weights[constraint.index()];
        *weight = weight.saturating_add(Self::FAILURE);
    }
}

pub(crate) enum Outcome<N> {
    Found(N),
    Exhausted,
    OutOfPatience,
}

pub(crate) struct Search<N> {
    /// The nodes still to visit, the next one last.
    stack: Vec<N>,
    /// A node that holds every solution not yet found, for a retry to start from.
    root: Option<N>,
    patience: u32,
    chooser: Chooser,
    options: Vec<Fact>,
    random: ChaCha8Rng,
}

impl<N: Node> Search<N> {
    pub(crate) fn new(seed: u64) -> Self {
        let weights = [Chooser::FAILURE; Constraint::COUNT];
        Self {
            stack: Vec::with_capacity(16),
            root: None,
            patience: 0,
            chooser: Chooser { weights, best: None, options: 1, weight: 0 },
            options: Vec::new(),
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Starts on another problem, allowing so many dead ends.
    pub(crate) fn restart(&mut self, root: N, patience: u32) {
        self.root = Some(root);
        self.retry(patience);
    }

    /// Starts again from the top, keeping the weights.
    pub(crate) fn retry(&mut self, patience: u32) {
        self.stack.clear();
        self.stack.extend(self.root.clone());
        self.patience = patience;
    }

    /// Goes on to the next solution.
    pub(crate) async fn next(&mut self, meter: &Meter) -> Outcome<N> {
        loop {
            meter.spend(NODE_WORK).await;
            if let Some(outcome) = self.visit() {
                return outcome;
            }
        }
    }

    #[inline(never)]
    fn visit(&mut self) -> Option<Outcome<N>> {
        let is_last = self.stack.len() == 1;
        let Some(node) = self.stack.last_mut() else { return Some(Outcome::Exhausted) };
        if let Err(constraint) = node.propagate() {
            self.chooser.blame(constraint);
            self.stack.pop();
            self.patience = self.patience.saturating_sub(1);
            return (self.patience == 0 && !is_last).then_some(Outcome::OutOfPatience);
        }
        let Some(constraint) = self.chooser.choose(node) else {
            return self.stack.pop().map(Outcome::Found);
        };
        if is_last {
            self.root = Some(node.clone());
        }
        self.options.clear();
        node.options(constraint, &mut self.options);
        let fact = self.options[self.random.next_u32() as usize % self.options.len()];
        let mut supposed = node.clone();
        supposed.assume(fact);
        node.deny(fact);
        self.stack.push(supposed);
        None
    }
}
