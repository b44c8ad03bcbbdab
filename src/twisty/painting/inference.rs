//! The colour scheme that a painting shows.

use puzzles::{PerPuzzle, StickerStyle};

use super::colours::{Painting, centre_stickers, has_fixed_centres};
use super::scheme::Scheme;
use crate::PieceKind;

/// With more faces there are too many schemes to try them all.
const MOST_FACES_TO_TRY: usize = 6;

impl Painting {
    /// The schemes that are worth trying.
    pub(super) fn candidate_schemes(&self) -> Vec<Scheme> {
        static SCHEMES: PerPuzzle<Vec<Scheme>> = PerPuzzle::new();
        let puzzle = self.puzzle();
        match (puzzle.definition.stickers, self.scheme_of_centres()) {
            (StickerStyle::NumberedCentres, _) => vec![Scheme::standard(self.kind)],
            (_, Some(scheme)) => vec![scheme],
            _ if puzzle.faces.len() > MOST_FACES_TO_TRY => Vec::new(),
            _ => SCHEMES.get_or_init(self.kind, || Scheme::all(puzzle)).clone(),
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
