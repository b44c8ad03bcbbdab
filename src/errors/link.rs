//! Links and saves.

crate::causes! {
    /// Why a link or a save cannot be opened.
    #[derive(Copy, Eq)]
    pub enum LinkError in "link" {
        #[error("This link is damaged: part of it is missing or changed. Ask for the whole link.")]
        Damaged,
        #[error(
            "This link was made by a newer version of Cubarium. Go online and reload to update."
        )]
        Newer,
        #[error("This link is too long to open: the limit is 4,000,000 characters.")]
        TooLong,
        #[error("There is no page at this address. Check the link, or choose a room.")]
        NoSuchPage,
    }
}
