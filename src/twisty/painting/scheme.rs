//! Which colour belongs to which face, and how a painting shows that.

use super::{Painting, centre_stickers, has_fixed_centres};
use crate::{PieceKind, Puzzle, PuzzleKind, Rotation};

/// The colour of each face of the solved puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheme(Vec<u8>);

impl Scheme {
    pub fn standard(kind: PuzzleKind) -> Self {
        Self((0..Puzzle::get(kind).faces.len() as u8).collect())
    }

    pub fn colour(&self, face: usize) -> u8 {
        self.0[face]
    }

    /// The face that has a colour.
    pub fn face(&self, colour: u8) -> usize {
        self.0.iter().position(|&known| known == colour).unwrap_or_default()
    }

    /// The scheme of the same puzzle, whose face `f` is our face `rotations.face(renaming, f)`.
    pub(super) fn renamed(&self, puzzle: &Puzzle, renaming: Rotation) -> Self {
        Self((0..self.0.len()).map(|face| self.0[puzzle.rotations.face(renaming, face)]).collect())
    }

    /// Every scheme, but only one way of holding each: 30 on a cube and 2 on a Pyraminx.
    fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut orders = vec![vec![0]];
        for colour in 1..puzzle.faces.len() as u8 {
            let inserted = |order: &Vec<u8>, at| [&order[..at], &[colour], &order[at..]].concat();
            orders = orders
                .iter()
                .flat_map(|order| (1..=order.len()).rev().map(move |at| inserted(order, at)))
                .collect();
        }
        let is_first = |scheme: &Self| {
            puzzle.rotations.all().all(|renaming| scheme.renamed(puzzle, renaming).0 >= scheme.0)
        };
        orders.into_iter().map(Self).filter(is_first).collect()
    }
}

impl Painting {
    /// The schemes that are worth trying. The Megaminx has too many, unless its centres say which.
    pub(super) fn candidate_schemes(&self) -> Vec<Scheme> {
        static SCHEMES: [std::sync::OnceLock<Vec<Scheme>>; 8] =
            [const { std::sync::OnceLock::new() }; 8];
        match (self.kind, self.scheme_of_centres()) {
            (PuzzleKind::Cube4Super, _) => vec![Scheme::standard(self.kind)],
            (_, Some(scheme)) => vec![scheme],
            (PuzzleKind::Megaminx, None) => Vec::new(),
            (kind, None) => {
                SCHEMES[kind as usize].get_or_init(|| Scheme::all(self.puzzle())).clone()
            }
        }
    }

    /// The scheme that makes the most corners real, so that one wrong sticker stands out.
    pub(super) fn likeliest_scheme(&self) -> Scheme {
        let puzzle = self.puzzle();
        let corners = || puzzle.slots(PieceKind::Corner).chain(puzzle.slots(PieceKind::Tip));
        let unreal = |scheme: &Scheme| {
            corners().filter(|&slot| self.ways_home(slot, scheme).next().is_none()).count()
        };
        self.candidate_schemes()
            .into_iter()
            .min_by_key(unreal)
            .unwrap_or_else(|| Scheme::standard(self.kind))
    }

    /// What fixed centres say, if they all differ and at most one is unpainted.
    pub(super) fn scheme_of_centres(&self) -> Option<Scheme> {
        if !has_fixed_centres(self.kind) {
            return None;
        }
        let centres: Vec<Option<u8>> =
            centre_stickers(self.puzzle()).map(|sticker| self.colours[sticker]).collect();
        let mut unused =
            (0..centres.len() as u8).filter(|&colour| !centres.contains(&Some(colour)));
        let mut spare = unused.next();
        let colours =
            centres.iter().map(|centre| centre.or_else(|| spare.take())).collect::<Option<_>>()?;
        (spare.is_none() && unused.next().is_none()).then_some(Scheme(colours))
    }
}
