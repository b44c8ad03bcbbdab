//! Phase three: from sorted cubes to reduced ones, by a beam search.
//!
//! All cubes at one depth have had the same number of moves, so a start joins at its own length and
//! competes with those that began earlier. Every path into a state counts, because each leaves a
//! different 3x3x3.

use meter::Meter;
use search::{Beam, BeamNode};

use super::cube::Cube;
use super::heuristic::{Heuristic, State};
use super::moves::{self, PHASE_THREE};
use super::perimeter::{self, Perimeter};
use super::starts::Starts;

/// How much longer than the shortest a reduction may be, and still be worth finishing.
pub(super) const SLACK: usize = 1;

/// The most paths into one state that are followed up.
const MOST_PATHS: usize = 64;

/// Moves that make a cube turn like a 3x3x3.
pub(super) struct Reduction {
    pub(super) turns: Vec<u8>,
    /// How many turns have been made at the ends of phases one and two.
    pub(super) milestones: [usize; 2],
    pub(super) reduced: Cube,
}

/// A node that the perimeter holds.
struct Hit {
    node: BeamNode<State>,
    depth: usize,
    distance: usize,
}

pub(super) struct PhaseThree<'a> {
    pub(super) heuristic: &'a Heuristic,
    pub(super) perimeter: &'a Perimeter,
    pub(super) starts: &'a Starts<'a>,
}

impl PhaseThree<'_> {
    /// Up to about `most` reductions of at most `longest` moves, the shortest first.
    pub(super) async fn run(
        &self,
        width: usize,
        mut longest: usize,
        most: usize,
        meter: &Meter,
    ) -> Vec<Reduction> {
        let (mut beam, mut hits, mut depth) = (Beam::new(self.heuristic, width), Vec::new(), 0);
        while depth <= longest {
            // A parent is outside the perimeter, so its children are no nearer than its edge.
            if depth + perimeter::DEPTH > longest {
                beam.clear();
            }
            let roots = self.starts.of_length(depth).iter().map(|start| (start.state, start.score));
            let visit = |&node: &BeamNode<State>, hash| {
                let Some(distance) = self.perimeter.distance(hash) else { return true };
                self.record(Hit { node, depth, distance }, &mut hits, &mut longest);
                false
            };
            beam.advance(roots, visit, meter).await;
            depth += 1;
        }
        hits.retain(|hit| hit.depth + hit.distance <= longest);
        hits.sort_by_cached_key(|hit| hit.depth + hit.distance);
        let mut reductions = Vec::new();
        for hit in &hits {
            let count = reductions.len();
            if count >= most {
                break;
            }
            self.list_reductions(&beam, hit, &mut reductions);
            meter.spend(200 + 60 * (reductions.len() - count) as u64).await;
        }
        reductions
    }

    #[cold]
    fn record(&self, hit: Hit, hits: &mut Vec<Hit>, longest: &mut usize) {
        let length = hit.depth + hit.distance + SLACK;
        if length < *longest && !self.finishes(&hit).is_empty() {
            *longest = length;
        }
        hits.push(hit);
    }

    fn finishes(&self, hit: &Hit) -> Vec<Vec<u8>> {
        self.perimeter.finishes(self.heuristic, hit.node.state, hit.distance)
    }

    fn list_reductions(&self, beam: &Beam<Heuristic>, hit: &Hit, reductions: &mut Vec<Reduction>) {
        let finishes = self.finishes(hit);
        for (root, path) in beam.paths(&hit.node, MOST_PATHS) {
            let start = &self.starts.of_length(hit.depth - path.len())[root];
            let (earlier, axis) = (self.starts.turns(start), start.axis.into());
            for finish in &finishes {
                let path = path.iter().map(|&step| PHASE_THREE[usize::from(step)]);
                let later = path.chain(finish.iter().map(|&turn| turn.into()));
                let later = later.map(|turn| moves::about(axis, turn) as u8);
                let turns: Vec<u8> = earlier.iter().copied().chain(later).collect();
                let reduced = self.starts.cube(start).after(&turns);
                // Only two states with one fingerprint can make this fail.
                if self.heuristic.read(&reduced.held_by(axis)) == Some(State::REDUCED) {
                    let milestones = [start.phase_one_length.into(), earlier.len()];
                    reductions.push(Reduction { turns, milestones, reduced });
                }
            }
        }
    }
}
