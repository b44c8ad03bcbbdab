//! The page: routes, rooms and shared components.

/// Clones handles into a closure: `cloned!([work, job], move || ...)`.
macro_rules! cloned {
    ([$($handle:ident),+], $closure:expr $(,)?) => {{
        $(let $handle = $handle.clone();)+
        $closure
    }};
}

mod entropy;
mod puzzle;
mod rooms;
mod routing;
mod shell;
mod storage;
mod store;
mod ui;
mod worker;

fn main() {
    shell::start();
}
