//! Fills in the stickers that can have only one colour.

use super::colours::{Painting, centre_stickers, has_fixed_centres};
use super::scheme::Scheme;
use crate::{PieceKind, Rotation};

/// With so few ways left to finish, each is tried against the laws, which settles the last pieces.
const MAX_ENDINGS: usize = 200;

/// For each sticker, a bit for each colour that it could have.
type Possible = Vec<u16>;

impl Painting {
    /// The painting with every sticker filled in whose colour follows from the others.
    #[must_use]
    pub fn with_forced(&self) -> Self {
        let mut possible: Possible = vec![0; self.colours.len()];
        for scheme in self.candidate_schemes() {
            for (all, these) in
                possible.iter_mut().zip(self.possible_colours(&scheme).unwrap_or_default())
            {
                *all |= these;
            }
        }
        let mut painting = self.clone();
        for (colour, options) in painting.colours.iter_mut().zip(possible) {
            *colour = colour.or(options.is_power_of_two().then(|| options.trailing_zeros() as u8));
        }
        painting
    }

    /// `None` if the painting cannot be finished in this scheme.
    fn possible_colours(&self, scheme: &Scheme) -> Option<Possible> {
        let puzzle = self.puzzle();
        let ways = self.narrowed_ways_home(scheme)?;
        let colours = |sticker: &crate::Sticker| {
            let colour =
                |&home: &Rotation| scheme.colour(puzzle.rotations.face(home, sticker.face));
            ways[sticker.piece].iter().map(colour).fold(0, |set, colour| set | 1 << colour)
        };
        let by_pieces: Possible = puzzle.stickers.iter().map(colours).collect();
        Some(self.legal_endings(scheme, &ways).unwrap_or(by_pieces))
    }

    /// Each slot's ways home, less those that need a piece that is surely somewhere else.
    fn narrowed_ways_home(&self, scheme: &Scheme) -> Option<Vec<Vec<Rotation>>> {
        let puzzle = self.puzzle();
        let group = &puzzle.rotations;
        let mut ways: Vec<Vec<Rotation>> =
            (0..puzzle.pieces.len()).map(|slot| self.ways_home(slot, scheme).collect()).collect();
        self.narrow_centres(scheme, &mut ways);
        let others: Vec<usize> =
            (0..ways.len()).filter(|&slot| puzzle.pieces[slot].kind != PieceKind::Centre).collect();
        loop {
            let before: usize = ways.iter().map(Vec::len).sum();
            for &slot in &others {
                let piece = group.slot(*ways[slot].first()?, slot);
                if ways[slot].iter().all(|&home| group.slot(home, slot) == piece) {
                    for &other in others.iter().filter(|&&other| other != slot) {
                        ways[other].retain(|&home| group.slot(home, other) != piece);
                    }
                }
            }
            if ways.iter().map(Vec::len).sum::<usize>() == before {
                return ways.iter().all(|ways| !ways.is_empty()).then_some(ways);
            }
        }
    }

    /// Centres are told apart by colour alone, so one way home for each colour is enough.
    fn narrow_centres(&self, scheme: &Scheme, ways: &mut [Vec<Rotation>]) {
        let puzzle = self.puzzle();
        let centres: Vec<usize> = centre_stickers(puzzle).collect();
        let core_fits = |home: Rotation| {
            centres.iter().all(|&centre| ways[puzzle.stickers[centre].piece].contains(&home))
        };
        let core: Vec<Rotation> = puzzle
            .rotations
            .all()
            .filter(|&home| !has_fixed_centres(self.kind) || core_fits(home))
            .collect();
        let used_up = |colour| {
            centres.iter().filter(|&&centre| self.colours[centre] == Some(colour)).count()
                * puzzle.faces.len()
                >= centres.len()
        };
        for &centre in &centres {
            let crate::Sticker { face, piece, .. } = puzzle.stickers[centre];
            let mut offered = vec![false; puzzle.faces.len()];
            ways[piece].retain(|home| {
                let colour = scheme.colour(puzzle.rotations.face(*home, face));
                core.contains(home)
                    && (self.colours[centre].is_some() || !used_up(colour))
                    && !std::mem::replace(&mut offered[usize::from(colour)], true)
            });
        }
    }

    /// The colours that legal endings use; `None` if there are too many endings to try.
    fn legal_endings(&self, scheme: &Scheme, ways: &[Vec<Rotation>]) -> Option<Possible> {
        let puzzle = self.puzzle();
        let count = ways.iter().try_fold(1, |count, ways| {
            Some(count * ways.len()).filter(|&count| count <= MAX_ENDINGS)
        })?;
        let mut possible = vec![0; self.colours.len()];
        // The user may not have set the centres' marks yet.
        let mut ending = Self::blank(self.kind.plain());
        for mut number in 0..count {
            for (piece, ways) in puzzle.pieces.iter().zip(ways) {
                let home = ways[number % ways.len()];
                number /= ways.len();
                for &sticker in &piece.stickers {
                    ending.colours[sticker] = Some(
                        scheme.colour(puzzle.rotations.face(home, puzzle.stickers[sticker].face)),
                    );
                }
            }
            if ending.read().is_ok() {
                possible
                    .iter_mut()
                    .zip(ending.colours.iter().flatten())
                    .for_each(|(set, colour)| *set |= 1 << colour);
            }
        }
        Some(possible)
    }
}
