//! What the finder keeps from one search to the next, and the limit on its memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::labels::Labels;
use super::moves::{Move, MoveList};
use super::perimeter::Perimeter;
use crate::Tables;
use crate::group::points::Points;
use crate::group::stabilizer_chain::StabilizerChain;

/// The most bytes that the perimeters take together.
pub const MEMORY_LIMIT: usize = 192_000_000;
/// The most sets of moves, and the most chains, that are kept.
const RECENT: usize = 64;

type ChainOnBase = (Rc<MoveList>, Vec<usize>, Rc<StabilizerChain>);

/// The last used last.
#[derive(Default)]
pub(super) struct Cache {
    move_lists: RefCell<Vec<(Vec<Move>, Rc<MoveList>)>>,
    perimeters: RefCell<Vec<Rc<Perimeter>>>,
    chains: RefCell<Vec<ChainOnBase>>,
    bytes: Rc<Cell<usize>>,
}

/// Memory that counts against the limit until this is dropped.
pub(super) struct Reservation(usize, Rc<Cell<usize>>);

impl Reservation {
    pub(super) fn bytes(&self) -> usize {
        self.0
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.1.update(|total| total - self.0);
    }
}

/// Takes the first item that passes out of a list.
fn take<T>(list: &RefCell<Vec<T>>, test: impl FnMut(&mut T) -> bool) -> Option<T> {
    list.borrow_mut().extract_if(.., test).next()
}

fn keep<T: Clone>(list: &RefCell<Vec<T>>, item: T) -> T {
    let mut list = list.borrow_mut();
    list.push(item.clone());
    let excess = list.len().saturating_sub(RECENT);
    list.drain(..excess);
    item
}

impl Cache {
    pub(super) fn of(tables: &Tables) -> Rc<Self> {
        tables.lookup("finder").unwrap_or_else(|| tables.insert("finder", Self::default()))
    }

    pub(super) fn move_list(&self, moves: &[Move]) -> Rc<MoveList> {
        let new = || {
            (moves.to_vec(), Rc::new(MoveList::new(Points::of(moves[0].effect.puzzle()), moves)))
        };
        keep(&self.move_lists, take(&self.move_lists, |known| known.0 == moves).unwrap_or_else(new))
            .1
    }

    pub(super) fn perimeter(&self, moves: &Rc<MoveList>, target: &Labels) -> Rc<Perimeter> {
        let known = take(&self.perimeters, |known| {
            Rc::ptr_eq(&known.moves, moves) && known.target == *target
        });
        let perimeter = known
            .unwrap_or_else(|| Rc::new(Perimeter::new(Rc::clone(moves), target.clone(), self)));
        self.make_room(0);
        keep(&self.perimeters, perimeter)
    }

    pub(super) async fn chain(
        &self,
        moves: &Rc<MoveList>,
        base: Vec<usize>,
        meter: &meter::Meter,
    ) -> Rc<StabilizerChain> {
        let chain = match take(&self.chains, |known| Rc::ptr_eq(&known.0, moves) && known.1 == base)
        {
            Some(known) => known.2,
            None => {
                let generators = &moves.forward.permutations;
                Rc::new(
                    StabilizerChain::new(
                        moves.points.count(),
                        base.iter().copied(),
                        generators,
                        meter,
                    )
                    .await,
                )
            }
        };
        keep(&self.chains, (Rc::clone(moves), base, chain)).2
    }

    /// Drops perimeters that no search is using until so much more fits, and says whether it does.
    pub(super) fn make_room(&self, bytes: usize) -> bool {
        let fits = || self.bytes.get() + bytes <= MEMORY_LIMIT;
        while !fits() && take(&self.perimeters, |known| Rc::strong_count(known) == 1).is_some() {}
        fits()
    }

    pub(super) fn reserve(&self, bytes: usize) -> Reservation {
        self.bytes.update(|total| total + bytes);
        Reservation(bytes, Rc::clone(&self.bytes))
    }
}
