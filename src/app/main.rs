//! The page: routes, rooms and shared components.

/// Clones handles into a closure: `cloned!(work, job => move || ...)`.
#[allow(unused_macros)]
macro_rules! cloned {
    ($($handle:ident),+ => $closure:expr) => {{
        $(let $handle = $handle.clone();)+
        $closure
    }};
}

#[allow(dead_code)]
mod entropy;
mod puzzle;
mod rooms;
#[allow(dead_code)]
mod routing;
mod shell;
#[allow(dead_code, unused_imports)]
mod storage;
#[allow(dead_code, unused_imports)]
mod ui;
#[allow(dead_code, unused_imports)]
mod worker;

fn main() {
    shell::start();
}
