//! The page: routes, rooms and shared components.
//!
//! It is linked as two programs, so that a visitor waits for only half of the rooms.

/// Clones handles into a closure: `cloned!([work, job], move || ...)`.
macro_rules! cloned {
    ([$($handle:ident),+], $closure:expr $(,)?) => {{
        $(let $handle = $handle.clone();)+
        $closure
    }};
}

mod entropy;
mod page_memory;
mod puzzle;
mod rooms;
mod routing;
mod shell;
mod storage;
mod store;
mod ui;
mod wording;
mod worker;

pub use shell::{start_mathematics, start_solving};
