//! The fewest turns home from a cube that is nearly there, inner slices and rotations included.

use std::collections::HashMap;

use meter::Meter;
use twisty::{Position, Puzzle, Turn};

use crate::make::scramble::layer_turns;
use crate::{CELLS, Cube, Geometry, KIND, Sticker};

/// How far the search goes from each end.
const REACH: usize = 3;

type Stickers = [Sticker; CELLS];

/// A turn, with each cell's image and the quarter turns that it gains.
struct Move(Turn, [(usize, u8); CELLS]);

impl Move {
    fn new(turn: Turn) -> Self {
        let (geometry, position) = (Geometry::get(), Position::from_turns(KIND, &[turn]));
        Self(
            turn,
            std::array::from_fn(|cell| {
                geometry.carry(position.rotations()[geometry.slot(cell)], cell)
            }),
        )
    }

    fn after(&self, stickers: &Stickers) -> Stickers {
        let mut turned = *stickers;
        for (sticker, &(image, spin)) in stickers.iter().zip(&self.1) {
            turned[image] = sticker.turned(spin);
        }
        turned
    }
}

/// Every picture that has been reached from one end, with the turns that reach it.
struct Ball {
    ways: HashMap<Stickers, Vec<Turn>>,
    rim: Vec<Stickers>,
}

impl Ball {
    fn new(centre: Stickers) -> Self {
        Self { ways: HashMap::from([(centre, Vec::new())]), rim: vec![centre] }
    }

    async fn grow(&mut self, moves: &[Move], meter: &Meter) {
        for inner in std::mem::take(&mut self.rim) {
            for step in moves {
                let outer = step.after(&inner);
                if !self.ways.contains_key(&outer) {
                    self.ways.insert(outer, [&self.ways[&inner][..], &[step.0]].concat());
                    self.rim.push(outer);
                }
            }
            meter.spend((moves.len() * CELLS) as u64).await;
        }
    }
}

pub(super) async fn turns_home(cube: &Cube, home: &Cube, meter: &Meter) -> Option<Vec<Turn>> {
    let puzzle = Puzzle::get(KIND);
    let single = layer_turns();
    // A player may have strayed by any turn, but a short scramble has only single layers.
    let faces = single.iter().filter(|turn| turn.layers == 1);
    let wider = faces.flat_map(|&turn| [0b11, 0b1111].map(|layers| Turn { layers, ..turn }));
    let moves: Vec<Move> = single.iter().copied().chain(wider).map(Move::new).collect();
    let (mut outward, mut homeward) = (Ball::new(cube.stickers), Ball::new(home.stickers));
    for length in 0..=2 * REACH {
        let (rim, other) =
            if length % 2 == 0 { (&outward.rim, &homeward) } else { (&homeward.rim, &outward) };
        if let Some(meeting) = rim.iter().find(|stickers| other.ways.contains_key(*stickers)) {
            let rest = twisty::sequence::invert(puzzle, &homeward.ways[meeting]);
            return Some([&outward.ways[meeting][..], &rest].concat());
        }
        match length % 2 {
            _ if length == 2 * REACH => {}
            0 => homeward.grow(&moves[..single.len()], meter).await,
            _ => {
                outward
                    .grow(
                        if length < 2 * REACH - 1 { &moves } else { &moves[..single.len()] },
                        meter,
                    )
                    .await
            }
        }
    }
    None
}
