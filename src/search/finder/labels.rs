//! From a mask to labels.
//!
//! Slots that ask for the same stickers make one *pattern*, and the pieces that are to fill them
//! are interchangeable. A mask that does not say which pieces those are has one labelling for each
//! choice.

use std::collections::BTreeSet;

use errors::find::FindError;
use twisty::Mask;
use twisty::mask::Cell;

use crate::group::points::Points;

/// For each point, a label. 0 is for what does not matter.
pub(super) type Labels = Vec<u8>;

/// The most labellings of one goal.
pub(super) const MAX_CHOICES: usize = 2_000;
/// The most partial choices that are tried in listing them.
const MAX_TRIES: usize = 50 * MAX_CHOICES;

/// A goal is met when the labels of some `home`, on the solved puzzle, are carried to some target.
pub(super) struct Labelling {
    pub(super) homes: Vec<Labels>,
    pub(super) targets: Vec<Labels>,
}

/// One way to label a piece: its slot at home, and the labels of its points.
type Filling = (usize, Vec<u8>);

struct Pattern {
    /// The orbit, and what is asked of each point from the least start.
    asks: (usize, Vec<(Cell, usize)>),
    slot_count: usize,
    fillings: BTreeSet<Filling>,
}

impl Labelling {
    pub(super) fn of(mask: &Mask, points: &Points) -> Result<Self, FindError> {
        let (puzzle, group) = (mask.puzzle(), &mask.puzzle().rotations);
        let (mut patterns, mut meanings) = (Vec::<Pattern>::new(), Vec::new());
        let mut target = vec![0; points.count()];
        for (orbit, slot) in (0..)
            .zip(&puzzle.orbits)
            .flat_map(|(at, it)| it.slots.iter().map(move |&slot| (at, slot)))
        {
            let cells = asked_of(mask, slot, points.of_slot(slot).len());
            if cells.iter().all(|cell| cell.0 == Cell::Any) {
                continue;
            }
            let from = |start: usize| [&cells[start..], &cells[..start]].concat();
            let asks = (orbit, (0..cells.len()).map(from).min().unwrap_or_default());
            let known = patterns.iter().position(|pattern| pattern.asks == asks);
            for (point, &cell) in
                points.of_slot(slot).zip(&cells).filter(|(_, cell)| cell.0 != Cell::Any)
            {
                target[point] = number(&mut meanings, (known.unwrap_or(patterns.len()), cell));
            }
            let filling = |rotation| {
                let piece = group.slot(group.inverse(rotation), slot);
                let labels =
                    points.of_slot(piece).map(|point| target[points.image(point, rotation)]);
                mask.admits(piece, rotation).then(|| (piece, labels.collect()))
            };
            if known.is_none() {
                patterns.push(Pattern { asks, slot_count: 0, fillings: BTreeSet::new() });
            }
            // Slots that ask alike may admit different pieces: a wing cannot flip in its place.
            let at = known.unwrap_or(patterns.len() - 1);
            patterns[at].slot_count += 1;
            patterns[at].fillings.extend(group.all().filter_map(filling));
        }
        // The patterns that leave the least choice take their pieces first.
        patterns
            .sort_by_key(|pattern| pattern.fillings.len() as isize - pattern.slot_count as isize);
        let mut chooser =
            Chooser { points, home: vec![0; points.count()], homes: Vec::new(), tries: 0 };
        chooser.start(&patterns)?;
        if chooser.homes.is_empty() {
            return Err(FindError::ImpossibleMask);
        }
        Ok(Self { homes: chooser.homes, targets: vec![target] })
    }
}

/// What a mask asks of each point of a slot. The points of a centre that must be upright differ.
fn asked_of(mask: &Mask, slot: usize, point_count: usize) -> Vec<(Cell, usize)> {
    let stickers = &mask.puzzle().pieces[slot].stickers;
    let asked = |at: usize| {
        let place = stickers[at % stickers.len()];
        let cell = mask.cells()[place];
        (cell, if cell == Cell::Centre(place as u16) { at } else { 0 })
    };
    (0..point_count).map(asked).collect()
}

/// An item's place in a list, from 1, to which it is added if it is new.
pub(super) fn number<T: PartialEq>(known: &mut Vec<T>, item: T) -> u8 {
    let place = known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    });
    place as u8 + 1
}

struct Chooser<'a> {
    points: &'a Points,
    home: Labels,
    homes: Vec<Labels>,
    tries: usize,
}

impl Chooser<'_> {
    fn start(&mut self, patterns: &[Pattern]) -> Result<(), FindError> {
        let Some((pattern, later)) = patterns.split_first() else {
            self.homes.push(self.home.clone());
            return Ok(());
        };
        let is_free =
            |filling: &&Filling| self.points.of_slot(filling.0).all(|point| self.home[point] == 0);
        let free: Vec<_> = pattern.fillings.iter().filter(is_free).collect();
        self.choose(&free, pattern.slot_count, later)
    }

    /// Takes so many of the fillings in every way, and goes on to the later patterns.
    fn choose(
        &mut self,
        fillings: &[&Filling],
        count: usize,
        later: &[Pattern],
    ) -> Result<(), FindError> {
        self.tries += 1;
        if self.tries > MAX_TRIES || self.homes.len() > MAX_CHOICES {
            return Err(FindError::LooseMask { limit: MAX_CHOICES });
        }
        if count == 0 {
            return self.start(later);
        }
        for (at, (piece, labels)) in
            fillings.iter().enumerate().take((fillings.len() + 1).saturating_sub(count))
        {
            let rest = &fillings[at..];
            self.home[self.points.of_slot(*piece)].copy_from_slice(labels);
            self.choose(
                &rest[rest.partition_point(|other| other.0 == *piece)..],
                count - 1,
                later,
            )?;
            self.home[self.points.of_slot(*piece)].fill(0);
        }
        Ok(())
    }
}
