//! One move, and what it counts for.

use puzzles::Layers;
use serde::{Deserialize, Serialize};

use crate::Puzzle;

/// Some layers turned about one axis. A rotation of the whole puzzle turns all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "TurnMessage", into = "TurnMessage")]
pub struct Turn {
    /// An index into [`Puzzle::grips`].
    pub grip: u8,
    /// Bit 0 is the layer at the grip's end: `R` is `0b1`, `Rw` is `0b11` and `2R` is `0b10`.
    /// On the Pyraminx `u` is `0b1` and `U` is `0b11`.
    pub layers: Layers,
    /// Clockwise steps, the short way round. A cube's half turn is 2.
    pub amount: i8,
}

impl Turn {
    /// The same layers turned by any number of steps.
    #[must_use]
    pub fn with_amount(self, steps: i64, puzzle: &Puzzle) -> Self {
        let order = i64::from(puzzle.grip(self).order);
        let steps = steps.rem_euclid(order);
        Self { amount: if 2 * steps > order { steps - order } else { steps } as i8, ..self }
    }

    #[must_use]
    pub fn inverse(self, puzzle: &Puzzle) -> Self {
        self.with_amount(-i64::from(self.amount), puzzle)
    }

    /// Every different amount by which these layers can be turned, clockwise from one step.
    pub fn powers(self, puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        (1..puzzle.grip(self).order).map(move |steps| self.with_amount(steps.into(), puzzle))
    }

    pub fn is_rotation(self, puzzle: &Puzzle) -> bool {
        self.layers == puzzle.grip(self).all_layers()
    }

    /// The same move, described from the other end of its axis.
    pub fn seen_from_opposite(self, puzzle: &Puzzle) -> Option<Self> {
        let grip = puzzle.opposite_grip(self.grip)?;
        let layers = self.layers.reverse_bits()
            >> (Layers::BITS - u32::from(puzzle.grip(self).layer_count()));
        Some(Self { grip, layers, ..self }.inverse(puzzle))
    }
}

/// A turn is one number where it fits: an object for each would cost more than solving a Skewb.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum TurnMessage {
    /// Its bytes are the amount, the layers, the grip, and the depth of a block of more layers
    /// than fit a byte.
    Shallow(u32),
    /// With its layers in two halves, since a JavaScript number cannot hold them all.
    Deep(u8, [u32; 2], i8),
}

impl From<Turn> for TurnMessage {
    fn from(Turn { grip, layers, amount }: Turn) -> Self {
        let (shallow, depth) = match u8::try_from(layers) {
            Ok(layers) => (layers, 0),
            Err(_) if layers.count_ones() == layers.trailing_ones() => {
                (0, layers.count_ones() as u8)
            }
            Err(_) => return Self::Deep(grip, [layers as u32, (layers >> 32) as u32], amount),
        };
        Self::Shallow(u32::from_le_bytes([amount.cast_unsigned(), shallow, grip, depth]))
    }
}

impl From<TurnMessage> for Turn {
    fn from(message: TurnMessage) -> Self {
        match message {
            TurnMessage::Shallow(number) => {
                let [amount, shallow, grip, depth] = number.to_le_bytes();
                let block = !Layers::MAX.unbounded_shl(depth.into());
                Self { grip, layers: Layers::from(shallow) | block, amount: amount.cast_signed() }
            }
            TurnMessage::Deep(grip, [low, high], amount) => {
                Self { grip, layers: Layers::from(high) << 32 | Layers::from(low), amount }
            }
        }
    }
}

/// How the length of a solution is counted. A slice is two block turns, and a rotation is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// Any turn of a face or an outer block counts 1.
    #[default]
    Htm,
    /// Each smallest step of a face or an outer block counts 1.
    Qtm,
}

impl Metric {
    /// Links number them in this order.
    pub const ALL: [Self; 2] = [Self::Htm, Self::Qtm];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        ["htm", "qtm"][self as usize]
    }

    pub fn length(self, puzzle: &Puzzle, turns: &[Turn]) -> usize {
        let cost = |turn: &Turn| {
            let inner_cuts = puzzle.grip(*turn).all_layers() >> 1;
            let blocks = ((turn.layers ^ (turn.layers >> 1)) & inner_cuts).count_ones() as usize;
            let steps = usize::from(turn.amount.unsigned_abs());
            blocks * if self == Self::Qtm { steps } else { steps.min(1) }
        };
        turns.iter().map(cost).sum()
    }
}

#[cfg(test)]
#[test]
fn any_layers_survive_a_message() {
    for layers in [0b1, 0xff, 0x1ff, 0x100, 0x1fe, (1 << 25) - 1, (1 << 50) - 1, 1 << 49] {
        let turn = Turn { grip: 5, layers, amount: -1 };
        assert_eq!(Turn::from(TurnMessage::from(turn)), turn);
    }
}
