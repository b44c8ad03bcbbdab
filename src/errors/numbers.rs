//! Censuses and bounds.

crate::causes! {
    /// Why a census stops short, or a link to one cannot be opened.
    pub enum NumbersError in "numbers" {
        #[error("Distance {distance} would pass the memory limit of {megabytes} MB.")]
        MemoryLimit { distance: usize, megabytes: usize },
        #[error("Distances are counted only up to {limit}.")]
        DepthLimit { limit: usize },
        #[error("No position is {distance} moves from solved.")]
        NoSuchDistance { distance: usize },
        #[error("This link's {name} must be one of: {}.", options.join(", "))]
        UnknownValue { name: &'static str, options: Vec<&'static str> },
        #[error("This link's {name} must be a whole number under four billion.")]
        NotANumber { name: &'static str },
    }
}

crate::causes! {
    /// What the user should know before a census. Numbers that may be large are in digits.
    pub enum CensusNote in "census" {
        #[error(
            "This group is too large to count whole within the memory limit of {megabytes} MB. \
             Only the first distances can be counted."
        )]
        TooLarge { megabytes: usize },
        #[error(
            "Centres of one colour count as alike. Told apart, they make a group of order {order}."
        )]
        AlikeCentres { order: String },
        #[error(
            "These moves can turn the whole puzzle round, so each position is counted in {holdings} \
             ways of holding it. Without that there {} {positions}.",
            if positions == "1" { "is" } else { "are" }
        )]
        Holdings { holdings: usize, positions: String },
    }
}
