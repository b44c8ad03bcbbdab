//! The tables, of which the two cubes share all but those for finishing the centres.

use std::cell::OnceCell;
use std::rc::Rc;

use meter::Meter;

use super::Variant;
use super::centres::Centres;
use super::endgame::Endgame;
use super::gathering::Gathering;
use super::guide::{Edges, Guide};
use super::merit;
use super::pairing::Pairings;

/// How far the two large tables are filled: about nine moves out. Further gains almost nothing.
const EDGE_FLOOR: u8 = 160;
const CENTRE_FLOOR: u8 = 150;

pub struct Tables {
    pub(super) gathering: Gathering,
    edges: Rc<Edges>,
    variants: [OnceCell<(Guide, Endgame)>; 2],
}

impl Tables {
    /// The slow table that [`Tables::new`] needs, as bytes that can be stored.
    pub async fn edge_merits(meter: &Meter) -> Vec<u8> {
        merit::fill(&Pairings::new(), EDGE_FLOOR, ("Learning to pair edges", 410_000), meter).await
    }

    /// The table that [`Tables::add`] needs, as bytes that can be stored. The supercube's is slow.
    pub async fn centre_merits(variant: Variant, meter: &Meter) -> Vec<u8> {
        let floor = if variant == Variant::Plain { 1 } else { CENTRE_FLOOR };
        merit::fill(&Centres::new(variant), floor, ("Learning to finish centres", 320_000), meter)
            .await
    }

    pub async fn new(edge_merits: Vec<u8>, meter: &Meter) -> Self {
        let edges = Rc::new(Edges { pairings: Pairings::new(), merits: edge_merits });
        Self { gathering: Gathering::build(meter).await, edges, variants: Default::default() }
    }

    pub fn lacks(&self, variant: Variant) -> bool {
        self.variants[variant as usize].get().is_none()
    }

    /// Makes the tables ready for a variant.
    pub async fn add(&self, variant: Variant, centre_merits: Vec<u8>, meter: &Meter) {
        let guide = Guide::new(variant, Rc::clone(&self.edges), centre_merits);
        let endgame = Endgame::build(&guide, meter).await;
        self.variants[variant as usize].get_or_init(|| (guide, endgame));
    }

    pub(super) fn of(&self, variant: Variant) -> &(Guide, Endgame) {
        self.variants[variant as usize].get().expect("the variant has been added")
    }
}
