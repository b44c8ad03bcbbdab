//! The page, its storage and its worker.
