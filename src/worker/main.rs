//! The web worker that runs jobs for the page.

fn main() {}
