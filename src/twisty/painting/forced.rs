//! Fills in the stickers that can have only one colour.

use super::colours::{Painting, centre_stickers, has_fixed_centres};
use super::scheme::Scheme;
use super::skeleton::Skeleton;
use crate::{Orbit, PieceKind, Puzzle, Rotation};

/// With so few ways left to finish, each is tried against the laws, which settles the last pieces.
const MAX_ENDINGS: usize = 200;

/// For each sticker, a bit for each colour that it could have.
type Possible = Vec<u16>;

impl Painting {
    /// The painting with every sticker filled in whose colour follows from the others.
    #[must_use]
    pub fn with_forced(&self) -> Self {
        let mut possible: Possible = vec![0; self.colours.len()];
        let skeleton = Skeleton::of(self);
        for scheme in self.candidate_schemes() {
            let in_scheme = match &skeleton {
                Some(skeleton) => self.possible_by_orbits(skeleton, &scheme),
                None => self.possible_colours(&scheme),
            };
            possible
                .iter_mut()
                .zip(in_scheme.unwrap_or_default())
                .for_each(|(all, these)| *all |= these);
        }
        let others = skeleton.iter().flat_map(|skeleton| skeleton.other_orbits(self.puzzle()));
        for orbit in others.filter(|orbit| orbit.kind == PieceKind::Centre) {
            self.allow_scarce_colours(orbit, &mut possible);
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
            colours_by(puzzle, scheme, &ways[sticker.piece], sticker.face)
        };
        let by_pieces: Possible = puzzle.stickers.iter().map(colours).collect();
        Some(self.legal_endings(scheme, &ways).unwrap_or(by_pieces))
    }

    /// The same for a big cube's skeleton and wings, which have no bearing on each other.
    fn possible_by_orbits(&self, skeleton: &Skeleton, scheme: &Scheme) -> Option<Possible> {
        let (puzzle, mut possible) = (self.puzzle(), vec![0; self.colours.len()]);
        for (&place, colours) in
            skeleton.places.iter().zip(skeleton.painting.possible_colours(scheme)?)
        {
            possible[place] = colours;
        }
        for orbit in skeleton.other_orbits(puzzle).filter(|orbit| orbit.kind == PieceKind::Edge) {
            let with_ways = |&slot: &usize| (slot, self.ways_home(slot, scheme).collect());
            let mut slots: Vec<_> = orbit.slots.iter().map(with_ways).collect();
            narrow(puzzle, &mut slots)?;
            for (slot, ways) in &slots {
                for &sticker in &puzzle.pieces[*slot].stickers {
                    possible[sticker] =
                        colours_by(puzzle, scheme, ways, puzzle.stickers[sticker].face);
                }
            }
        }
        Some(possible)
    }

    /// Lets look-alike centres take each colour that their orbit still lacks, unless it has too
    /// many of another.
    fn allow_scarce_colours(&self, orbit: &Orbit, possible: &mut Possible) {
        let (counts, wanted) = self.orbit_counts(orbit);
        if counts.iter().all(|&count| count <= wanted) {
            let scarce = (0..).zip(counts).filter(|&(_, count)| count < wanted);
            let colours = scarce.fold(0, |set, (colour, _): (u8, _)| set | 1 << colour);
            self.puzzle().orbit_stickers(orbit).for_each(|sticker| possible[sticker] = colours);
        }
    }

    /// Each slot's ways home, less those that need a piece that is surely somewhere else.
    fn narrowed_ways_home(&self, scheme: &Scheme) -> Option<Vec<Vec<Rotation>>> {
        let puzzle = self.puzzle();
        let mut ways: Vec<Vec<Rotation>> =
            (0..puzzle.pieces.len()).map(|slot| self.ways_home(slot, scheme).collect()).collect();
        self.narrow_centres(scheme, &mut ways);
        let others = (0..ways.len()).filter(|&slot| puzzle.pieces[slot].kind != PieceKind::Centre);
        let mut others: Vec<_> =
            others.map(|slot| (slot, std::mem::take(&mut ways[slot]))).collect();
        narrow(puzzle, &mut others)?;
        others.into_iter().for_each(|(slot, narrowed)| ways[slot] = narrowed);
        ways.iter().all(|ways| !ways.is_empty()).then_some(ways)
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

/// The colours that a piece's sticker on a face has, by each of its ways home.
fn colours_by(puzzle: &Puzzle, scheme: &Scheme, ways: &[Rotation], face: usize) -> u16 {
    ways.iter().fold(0, |set, &home| set | 1 << scheme.colour(puzzle.rotations.face(home, face)))
}

/// Drops each slot's ways home that need a piece that is surely in another of the slots. `None` if
/// that leaves a slot with no way.
fn narrow(puzzle: &Puzzle, slots: &mut [(usize, Vec<Rotation>)]) -> Option<()> {
    let group = &puzzle.rotations;
    let mut is_settled = vec![false; slots.len()];
    while let Some((at, piece)) = slots.iter().enumerate().find_map(|(at, (slot, ways))| {
        let piece = group.slot(*ways.first().filter(|_| !is_settled[at])?, *slot);
        ways.iter().all(|&home| group.slot(home, *slot) == piece).then_some((at, piece))
    }) {
        is_settled[at] = true;
        for (_, (other, ways)) in slots.iter_mut().enumerate().filter(|(index, _)| *index != at) {
            ways.retain(|&home| group.slot(home, *other) != piece);
        }
    }
    slots.iter().all(|(_, ways)| !ways.is_empty()).then_some(())
}
