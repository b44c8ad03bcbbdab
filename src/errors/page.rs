//! The page, its storage and its worker.

crate::causes! {
    /// What the browser could not do for the page.
    #[derive(Copy, Eq)]
    pub enum PageError in "page" {
        #[error("The solver could not be loaded. Check your connection and try again.")]
        WorkerNotLoaded,
        #[error("The solver stopped, perhaps for lack of memory. Your work is safe: try again.")]
        WorkerDied,
        #[error("Cubarium has been updated. Reload the page to go on.")]
        OtherBuild,
        #[error("No PNG could be made. Try SVG.")]
        NoPng,
        #[error("The browser would not copy. Select the text and copy it by hand.")]
        NotCopied,
        #[error("This is too large to share from here. Export it as text instead.")]
        TooLargeToShare,
    }
}
