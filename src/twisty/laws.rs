//! What no amount of turning can change, and so which assemblies are positions at all.

use std::sync::OnceLock;

use errors::painting::BrokenLaw;

use crate::{Layout, Orbit, PieceKind, Position, Puzzle, PuzzleKind};

impl Position {
    /// Whether turning can reach a position that looks like this one.
    pub fn check(&self) -> Result<(), BrokenLaw> {
        use BrokenLaw::*;
        let held = self.as_held();
        let orbit = |kind| layout(self.puzzle(), kind).read(&held);
        let require = |holds: bool, law| if holds { Ok(()) } else { Err(law) };
        let at_home = |kind| self.puzzle().slots(kind).all(|piece| held.slot_of(piece) == piece);
        let corners = orbit(PieceKind::Corner);
        let untwisted = require(corners.total_twist() % 3 == 0, CornerTwist);
        match self.kind() {
            PuzzleKind::Cube2 | PuzzleKind::Cube4 => untwisted,
            PuzzleKind::Cube4Super => {
                untwisted.and(require(corners.is_odd() == orbit(PieceKind::Centre).is_odd(), Swap))
            }
            PuzzleKind::Skewb => {
                skewb_corners(&corners).and(require(!orbit(PieceKind::Centre).is_odd(), Swap))
            }
            PuzzleKind::Pyraminx => {
                let edges = orbit(PieceKind::Edge);
                require(at_home(PieceKind::Corner) && at_home(PieceKind::Tip), Core)?;
                require(edges.total_twist() % 2 == 0, EdgeFlip)?;
                require(!edges.is_odd(), Swap)
            }
            kind @ (PuzzleKind::Cube3 | PuzzleKind::Tartan | PuzzleKind::Megaminx) => {
                let edges = orbit(PieceKind::Edge);
                require(at_home(PieceKind::Centre), Core)?;
                untwisted?;
                require(edges.total_twist() % 2 == 0, EdgeFlip)?;
                require(edges.is_odd() == corners.is_odd(), Swap)?;
                require(kind != PuzzleKind::Megaminx || !edges.is_odd(), Swap)?;
                let odd_centres = orbit(PieceKind::Centre).total_twist() % 2 == 1;
                require(kind != PuzzleKind::Tartan || odd_centres == corners.is_odd(), CentreTwist)
            }
        }
    }
}

/// Every job checks its position, and making a layout would take longer than solving a Skewb.
fn layout(puzzle: &'static Puzzle, pieces: PieceKind) -> &'static Layout {
    static LAYOUTS: [OnceLock<Layout>; 32] = [const { OnceLock::new() }; 32];
    LAYOUTS[4 * puzzle.kind as usize + pieces as usize].get_or_init(|| Layout::of(puzzle, pieces))
}

/// The Skewb's twists are tied to its permutation, so its 8,748 corner states are listed instead.
fn skewb_corners(corners: &Orbit) -> Result<(), BrokenLaw> {
    static REACHABLE: OnceLock<SkewbCorners> = OnceLock::new();
    let reachable = REACHABLE.get_or_init(SkewbCorners::list);
    let permutation = reachable.permutations.iter().position(|known| *known == corners.pieces);
    let twists = &reachable.twists[permutation.ok_or(BrokenLaw::Swap)?];
    if twists[twist_number(corners)] { Ok(()) } else { Err(BrokenLaw::CornerTwist) }
}

struct SkewbCorners {
    permutations: Vec<Vec<u8>>,
    /// For each permutation, whether it occurs with each [`twist_number`].
    twists: Vec<Vec<bool>>,
}

fn twist_number(corners: &Orbit) -> usize {
    corners.twists.iter().fold(0, |number, &twist| number * 3 + usize::from(twist))
}

impl SkewbCorners {
    fn list() -> Self {
        let puzzle = Puzzle::get(PuzzleKind::Skewb);
        let layout = Layout::of(puzzle, PieceKind::Corner);
        let after = |turns: &[_]| layout.read(&Position::from_turns(puzzle.kind, turns));
        let moves: Vec<Orbit> = puzzle.generators().iter().map(|&turn| after(&[turn])).collect();
        let mut found = Self { permutations: Vec::new(), twists: Vec::new() };
        let mut waiting = vec![after(&[])];
        while let Some(corners) = waiting.pop() {
            if found.insert(&corners) {
                waiting.extend(moves.iter().map(|turn| corners.then(turn, 3)));
            }
        }
        found
    }

    fn insert(&mut self, corners: &Orbit) -> bool {
        let known = self.permutations.iter().position(|known| *known == corners.pieces);
        let permutation = known.unwrap_or_else(|| {
            self.permutations.push(corners.pieces.clone());
            self.twists.push(vec![false; 3usize.pow(8)]);
            self.twists.len() - 1
        });
        !std::mem::replace(&mut self.twists[permutation][twist_number(corners)], true)
    }
}
