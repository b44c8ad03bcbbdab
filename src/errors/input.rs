//! What people paste for a position.

crate::causes! {
    #[derive(Eq)]
    pub enum PuzzleError in "puzzle" {
        #[error("There is no puzzle called \"{name}\". Choose from: {offered}.")]
        Unknown { name: String, offered: String },
    }
}
