//! From painted stickers to a legal position, or to the reason that there is none.

use puzzles::StickerStyle;

use super::colours::{Painting, centre_stickers, has_fixed_centres};
use super::fault::{Fault, FaultKind};
use super::scheme::Scheme;
use crate::{BrokenLaw, OrbitLayout, PieceKind, Position, Rotation};

/// A legal position, and the colours in which it was painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub position: Position,
    pub scheme: Scheme,
}

impl Painting {
    /// The position in the user's own frame, whatever the colour scheme and however it is held.
    pub fn read(&self) -> Result<Reading, Fault> {
        let unpainted: Vec<usize> =
            (0..self.colours.len()).filter(|&sticker| self.colours[sticker].is_none()).collect();
        if !unpainted.is_empty() {
            return Err(Fault { kind: FaultKind::Unfinished, stickers: unpainted });
        }
        let scheme = self.likeliest_scheme();
        let assembly = self.assemble(&scheme);
        let (counts, wanted) = (self.counts(), self.puzzle().stickers_per_face());
        if counts.iter().any(|&count| count != wanted) {
            let mut stickers = assembly.err().map(|fault| fault.stickers).unwrap_or_default();
            stickers.retain(|&sticker| {
                self.colours[sticker].is_some_and(|colour| counts[usize::from(colour)] > wanted)
            });
            return Err(Fault { kind: FaultKind::WrongCounts, stickers });
        }
        let position = assembly?;
        position
            .check()
            .map_err(|law| Fault { kind: FaultKind::Law(law), stickers: Vec::new() })?;
        // A supercube's marks name its pieces outright, so they are not renamed.
        if self.puzzle().definition.stickers == StickerStyle::NumberedCentres {
            return Ok(Reading { position, scheme });
        }
        let scheme = scheme.renamed(self.puzzle(), position.renaming());
        Ok(Reading { position: settle_centres(position).as_held(), scheme })
    }

    /// Finds each slot's piece. The fault tells of the first problem and marks all of them.
    fn assemble(&self, scheme: &Scheme) -> Result<Position, Fault> {
        let puzzle = self.puzzle();
        let group = &puzzle.rotations;
        if has_fixed_centres(self.kind) && self.scheme_of_centres().is_none() {
            return Err(self.repeated_centre());
        }
        let mut placed: Vec<Option<(usize, Rotation)>> = vec![None; puzzle.pieces.len()];
        let mut kinds = Vec::new();
        for slot in 0..puzzle.pieces.len() {
            let ways: Vec<Rotation> =
                self.ways_home(slot, scheme).filter(|&home| self.fits_mark(slot, home)).collect();
            let holder = |home| placed[group.slot(home, slot)].map(|(holder, _)| holder);
            match (
                ways.iter().find(|&&home| holder(home).is_none()),
                ways.first().and_then(|&home| holder(home)),
            ) {
                (Some(&home), _) => {
                    placed[group.slot(home, slot)] = Some((slot, group.inverse(home)))
                }
                // On a big cube any of the look-alikes may be the wrong one.
                (None, Some(_))
                    if self.kind.is_big_cube() && puzzle.pieces[slot].kind == PieceKind::Centre =>
                {
                    let holders = ways.iter().filter_map(|&home| holder(home));
                    kinds.extend(holders.chain([slot]).map(FaultKind::TooManyCentres));
                }
                (None, Some(holder)) => kinds.push(FaultKind::Twice(holder, slot)),
                (None, None) if self.is_mirrored(slot, scheme) => {
                    kinds.insert(0, FaultKind::Mirrored(slot))
                }
                (None, None) => kinds.insert(0, FaultKind::NoSuchPiece(slot)),
            }
        }
        if kinds.is_empty() {
            kinds.extend(self.stray_tips());
        }
        let rotations = placed.iter().flatten().map(|&(_, rotation)| rotation).collect();
        match Position::assemble(self.kind, rotations) {
            Some(position) if kinds.is_empty() => Ok(position),
            _ => Err(self.fault(&kinds)),
        }
    }

    fn fault(&self, kinds: &[FaultKind]) -> Fault {
        let slots = kinds.iter().flat_map(|kind| match *kind {
            FaultKind::Twice(first, second) => vec![first, second],
            FaultKind::NoSuchPiece(slot)
            | FaultKind::Mirrored(slot)
            | FaultKind::TooManyCentres(slot)
            | FaultKind::StrayTip(slot) => vec![slot],
            _ => Vec::new(),
        });
        let mut is_marked = vec![false; self.puzzle().pieces.len()];
        let slots = slots.filter(|&slot| !std::mem::replace(&mut is_marked[slot], true));
        let stickers = slots.flat_map(|slot| self.puzzle().pieces[slot].stickers.clone()).collect();
        Fault { kind: kinds.first().copied().unwrap_or(FaultKind::Law(BrokenLaw::Core)), stickers }
    }

    fn repeated_centre(&self) -> Fault {
        let puzzle = self.puzzle();
        let centres = || centre_stickers(puzzle);
        let repeats = centres().filter_map(|later| {
            let earlier = centres()
                .find(|&earlier| earlier < later && self.colours[earlier] == self.colours[later])?;
            Some(FaultKind::Twice(puzzle.stickers[earlier].piece, puzzle.stickers[later].piece))
        });
        self.fault(&repeats.collect::<Vec<_>>())
    }

    fn fits_mark(&self, slot: usize, home: Rotation) -> bool {
        let puzzle = self.puzzle();
        let (group, sticker) = (&puzzle.rotations, puzzle.pieces[slot].stickers[0]);
        if puzzle.pieces[slot].kind != PieceKind::Centre {
            return true;
        }
        let mark = usize::from(self.marks[sticker]);
        match puzzle.definition.stickers {
            StickerStyle::Plaids => puzzle.twists(slot)[mark] == group.inverse(home),
            StickerStyle::NumberedCentres => {
                let number = centre_stickers(puzzle)
                    .position(|centre| centre == group.sticker(home, sticker));
                number.is_some_and(|number| number % 4 == mark)
            }
            StickerStyle::Colours => true,
        }
    }

    fn is_mirrored(&self, slot: usize, scheme: &Scheme) -> bool {
        let &[first, second, _] = &self.puzzle().pieces[slot].stickers[..] else { return false };
        let mut reversed = self.clone();
        reversed.colours.swap(first, second);
        reversed.ways_home(slot, scheme).next().is_some()
    }

    fn stray_tips(&self) -> impl Iterator<Item = FaultKind> {
        let puzzle = self.puzzle();
        let colour_set = |slot| self.painted(slot).fold(0, |set, (_, colour)| set | 1 << colour);
        let under = |tip| {
            puzzle
                .slots(PieceKind::Corner)
                .find(|&corner| puzzle.faces_of(corner).eq(puzzle.faces_of(tip)))
        };
        let strays = puzzle
            .slots(PieceKind::Tip)
            .filter(move |&tip| under(tip).map(colour_set) != Some(colour_set(tip)));
        strays.map(FaultKind::StrayTip)
    }
}

/// Colours leave the centres of a cube in doubt. This picks a reading that turning can reach.
fn settle_centres(position: Position) -> Position {
    let kind = position.kind();
    if position.as_kind(kind.supercube()).check().is_ok() {
        return position;
    }
    let centres = OrbitLayout::of(position.puzzle(), PieceKind::Centre);
    let mut unseen = centres.read(&Position::solved(kind));
    match centres.twist_count() {
        1 => unseen.pieces.swap(0, 1),
        _ => unseen.twists[0] = 1,
    }
    centres
        .write(&Position::solved(kind), &unseen)
        .map_or(position.clone(), |unseen| unseen.then(&position))
}
