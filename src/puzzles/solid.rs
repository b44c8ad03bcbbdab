//! A solid and the planes that cut it.

use glam::Vec3;

/// A set of layers about one axis. Bit 0 is the layer at the grip's end.
pub type Layers = u64;

#[derive(Clone, Debug)]
pub struct Solid {
    /// In the order of the sticker string. The first two must touch.
    pub faces: Vec<Side>,
    pub grips: Vec<Grip>,
    /// The face whose rightward direction on the net is the x axis.
    pub net_root: &'static str,
    /// Each other face, and the face that it hangs from on the net.
    pub net_hinges: &'static [(&'static str, &'static str)],
    /// The order in which faces are said in the name of a slot, such as `UFR`.
    pub spoken_order: &'static [&'static str],
    /// The normal of the mirror between left and right, as the puzzle is held for its notation.
    pub mirror: Vec3,
}

/// A face of the solid, which lies 1 from the origin.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub name: &'static str,
    /// The name in a sentence: "up", "back-left".
    pub word: &'static str,
    pub normal: Vec3,
}

impl Side {
    pub(crate) fn new(name: &'static str, word: &'static str, normal: Vec3) -> Self {
        Self { name, word, normal }
    }
}

/// An axis by which layers are turned, named for the end from which they are counted.
#[derive(Clone, Debug)]
pub struct Grip {
    pub name: &'static str,
    /// A unit vector towards the named end.
    pub axis: Vec3,
    /// Steps in a full turn.
    pub order: u8,
    /// How far along the axis each cut lies, outermost first. With none, it can only rotate.
    pub cuts: Vec<f32>,
}

impl Grip {
    /// Grips that differ only in name and direction.
    pub(crate) fn alike(
        ends: impl IntoIterator<Item = (&'static str, Vec3)>,
        order: u8,
        cuts: &[f32],
    ) -> Vec<Self> {
        let grip = |(name, end): (_, Vec3)| Self {
            name,
            axis: end.normalize(),
            order,
            cuts: cuts.to_vec(),
        };
        ends.into_iter().map(grip).collect()
    }

    pub fn layer_count(&self) -> u8 {
        self.cuts.len() as u8 + 1
    }

    pub fn all_layers(&self) -> Layers {
        (1 << self.layer_count()) - 1
    }

    /// The layer that holds a point, counted from 0 at the named end.
    pub fn layer_at(&self, point: Vec3) -> u8 {
        let height = point.dot(self.axis);
        self.cuts.partition_point(|&cut| height < cut) as u8
    }
}
