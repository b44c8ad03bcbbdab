//! Paintings, and the laws that positions obey.

crate::causes! {
    /// A law that an assembly breaks. None of them can say which piece is to blame.
    #[derive(Copy, Eq)]
    pub enum BrokenLaw in "law" {
        #[error("A corner is twisted in place, which no turns can do. There is no telling which one.")]
        CornerTwist,
        #[error("An edge is flipped in place, which no turns can do. There is no telling which one.")]
        EdgeFlip,
        #[error("Two pieces are swapped, which no turns can do. There is no telling which two.")]
        Swap,
        #[error(
            "A centre is a quarter turn off, which no turns can do. There is no telling which one."
        )]
        CentreTwist,
        #[error("Pieces that are fixed to the puzzle's core have changed places.")]
        Core,
    }
}
