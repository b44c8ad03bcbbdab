//! The bits and the envelope of links and saves, and users' files.

pub mod link;
pub mod palette;
pub mod saves;
