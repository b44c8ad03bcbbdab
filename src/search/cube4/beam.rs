//! From sorted cubes to reduced ones, by a beam search.
//!
//! All cubes in one level have had the same number of moves, so an opening joins the level of its
//! own length and competes with those that began earlier. Each level keeps the states of highest
//! merit. Every way into a state is remembered, because each leaves a different 3x3x3.

use meter::Meter;

use super::cube::Cube;
use super::endgame::{self, Endgame};
use super::guide::{Guide, MERITS, State};
use super::moves::{self, PAIRING};
use super::openings::{Opening, Openings};
use crate::parts::MoveSet;

/// Parents that are worked on between two calls to the meter.
const BATCH: usize = 256;

/// How much longer than the shortest a reduction may be, and still be worth finishing.
pub(super) const SLACK: usize = 1;

/// The most ways into one state that are followed up.
const MOST_WAYS: usize = 64;

/// Moves that make a cube turn like a 3x3x3.
pub(super) struct Reduction {
    pub(super) turns: Vec<u8>,
    /// How many turns have been made when the cube is gathered, and when it is sorted.
    pub(super) milestones: [usize; 2],
    pub(super) reduced: Cube,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// Its first way in.
    link: u32,
}

/// One way into a state.
#[derive(Clone, Copy)]
struct Link {
    /// The parent's first link, or the opening's place among those of its length.
    source: u32,
    /// Another way into the same state, or 0.
    next: u32,
    /// [`OPENING`], or the move's place in [`PAIRING`].
    step: u8,
}

const OPENING: u8 = PAIRING.len() as u8;

/// A node within reach of the endgame.
struct Arrival {
    node: Node,
    level: usize,
    distance: usize,
}

pub(super) struct Beam<'a> {
    guide: &'a Guide,
    endgame: &'a Endgame,
    openings: &'a Openings<'a>,
    width: usize,

    /// The longest reduction that is still of use.
    longest: usize,
    level: usize,
    nodes: Vec<Node>,
    links: Vec<Link>,
    first_link_of_level: u32,
    /// Recent states, as a fingerprint and a first link. A newcomer overwrites an old one.
    recent: Vec<(u32, u32)>,
    arrivals: Vec<Arrival>,
    /// For each step, those that may follow it.
    followers: [MoveSet; PAIRING.len() + 1],
}

/// Lets in the states above a merit, and the first few that have just that merit.
struct Gate {
    merit: u16,
    ties: usize,
}

impl Gate {
    fn new(counts: &[u32; MERITS], width: usize) -> Self {
        let mut gate = Self { merit: MERITS as u16 - 1, ties: width };
        while gate.merit > 1 && gate.ties > counts[usize::from(gate.merit)] as usize {
            gate.ties -= counts[usize::from(gate.merit)] as usize;
            gate.merit -= 1;
        }
        gate
    }

    #[inline]
    fn admits(&mut self, merit: u16) -> bool {
        let is_tie = merit == self.merit && self.ties > 0;
        self.ties -= usize::from(is_tie);
        merit > self.merit || is_tie
    }
}

impl<'a> Beam<'a> {
    pub(super) fn new(
        guide: &'a Guide,
        endgame: &'a Endgame,
        openings: &'a Openings<'a>,
        width: usize,
        longest: usize,
    ) -> Self {
        let followers = std::array::from_fn(|step| {
            let is_allowed =
                |next| PAIRING.get(step).is_none_or(|&last| moves::may_follow(last, next));
            PAIRING.iter().rfold(0, |steps, &next| steps << 1 | MoveSet::from(is_allowed(next)))
        });
        Self {
            guide,
            endgame,
            openings,
            width,
            longest,
            level: 0,
            nodes: Vec::new(),
            links: vec![Link { source: 0, next: 0, step: OPENING }],
            first_link_of_level: 1,
            recent: vec![(0, 0); (2 * width).next_power_of_two()],
            arrivals: Vec::new(),
            followers,
        }
    }

    /// Up to about `most` reductions, the shortest first.
    pub(super) async fn run(mut self, most: usize, meter: &Meter) -> Vec<Reduction> {
        while self.level <= self.longest {
            self.fill_level(meter).await;
            self.level += 1;
        }
        self.arrivals.retain(|arrival| arrival.level + arrival.distance <= self.longest);
        self.arrivals.sort_by_key(|arrival| arrival.level + arrival.distance);
        let mut reductions = Vec::new();
        for arrival in &self.arrivals {
            let count = reductions.len();
            if count >= most {
                break;
            }
            self.list_reductions(arrival, &mut reductions);
            meter.spend(200 + 60 * (reductions.len() - count) as u64).await;
        }
        reductions
    }

    async fn fill_level(&mut self, meter: &Meter) {
        let mut parents = std::mem::replace(&mut self.nodes, Vec::with_capacity(self.width));
        // A parent is outside the endgame, so its children are no nearer than the endgame's edge.
        if self.level + endgame::DEPTH > self.longest {
            parents.clear();
        }
        let openings = self.openings.of_length(self.level);
        let (mut merits, mut counts) = (Vec::with_capacity(parents.len()), [0; MERITS]);
        openings.iter().for_each(|opening| counts[usize::from(opening.merit)] += 1);
        for parents in parents.chunks(BATCH) {
            self.rate_children(parents, &mut merits, &mut counts);
            meter.spend(24 * parents.len() as u64).await;
        }
        let mut gate = Gate::new(&counts, self.width);
        self.first_link_of_level = self.links.len() as u32;
        for (place, opening) in (0..).zip(openings) {
            if gate.admits(opening.merit) {
                self.admit(opening.state, place, OPENING);
                meter.spend(3).await;
            }
        }
        for (parents, merits) in parents.chunks(BATCH).zip(merits.chunks(BATCH)) {
            self.admit_children(parents, merits, &mut gate);
            meter.spend(6 * parents.len() as u64).await;
        }
    }

    #[inline(never)]
    fn rate_children(
        &self,
        parents: &[Node],
        merits: &mut Vec<[u16; PAIRING.len()]>,
        counts: &mut [u32; MERITS],
    ) {
        let steps = |node: &Node| self.followers[usize::from(self.links[node.link as usize].step)];
        self.guide.rate_children(parents.iter().map(|node| (node.state, steps(node))), merits);
        for &merit in merits[merits.len() - parents.len()..].as_flattened() {
            counts[usize::from(merit) % MERITS] += 1;
        }
    }

    #[inline(never)]
    fn admit_children(
        &mut self,
        parents: &[Node],
        merits: &[[u16; PAIRING.len()]],
        gate: &mut Gate,
    ) {
        for (parent, merits) in parents.iter().zip(merits) {
            for (step, &merit) in merits.iter().enumerate() {
                if merit >= gate.merit && gate.admits(merit) {
                    self.admit(self.guide.after(parent.state, step), parent.link, step as u8);
                }
            }
        }
    }

    #[inline]
    fn admit(&mut self, state: State, source: u32, step: u8) {
        let (hash, link) = (state.hash(), self.links.len() as u32);
        let (place, fingerprint) = (hash as usize & (self.recent.len() - 1), (hash >> 32) as u32);
        let (known, first) = self.recent[place];
        if known == fingerprint {
            if first >= self.first_link_of_level {
                let next = std::mem::replace(&mut self.links[first as usize].next, link);
                self.links.push(Link { source, next, step });
            }
            return;
        }
        self.recent[place] = (fingerprint, link);
        self.links.push(Link { source, next: 0, step });
        let node = Node { state, link };
        match self.endgame.distance(hash) {
            Some(distance) => self.arrive(Arrival { node, level: self.level, distance }),
            None => self.nodes.push(node),
        }
    }

    #[cold]
    fn arrive(&mut self, arrival: Arrival) {
        let Arrival { node, level, distance } = arrival;
        if level + distance + SLACK < self.longest
            && !self.endgame.finishes(self.guide, node.state, distance).is_empty()
        {
            self.longest = level + distance + SLACK;
        }
        self.arrivals.push(arrival);
    }

    fn list_reductions(&self, arrival: &Arrival, reductions: &mut Vec<Reduction>) {
        let finishes = self.endgame.finishes(self.guide, arrival.node.state, arrival.distance);
        let mut ways = Vec::new();
        self.list_ways(arrival.node.link, arrival.level, &mut Vec::new(), &mut ways);
        for (opening, way) in ways {
            let sorting = self.openings.turns(opening);
            for finish in &finishes {
                let unheld = |&turn: &u8| moves::about(opening.axis.into(), turn.into()) as u8;
                let pairing = way.iter().rev().chain(finish).map(unheld);
                let turns: Vec<u8> = sorting.iter().copied().chain(pairing).collect();
                let reduced = self.openings.cube(opening).after(&turns);
                // Only two states with one fingerprint can make this fail.
                if self.guide.read(&reduced.held_by(opening.axis.into())) == Some(State::REDUCED) {
                    let milestones = [opening.gathering.into(), sorting.len()];
                    reductions.push(Reduction { turns, milestones, reduced });
                }
            }
        }
    }

    /// Adds the openings that lead to a state, each with the later moves in reverse.
    fn list_ways(
        &self,
        mut link: u32,
        level: usize,
        later: &mut Vec<u8>,
        ways: &mut Vec<(&'a Opening, Vec<u8>)>,
    ) {
        while link != 0 && ways.len() < MOST_WAYS {
            let Link { source, next, step } = self.links[link as usize];
            if step == OPENING {
                ways.push((&self.openings.of_length(level)[source as usize], later.clone()));
            } else {
                later.push(PAIRING[usize::from(step)] as u8);
                self.list_ways(source, level - 1, later, ways);
                later.pop();
            }
            link = next;
        }
    }
}
