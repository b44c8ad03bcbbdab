//! The page: routes, rooms and shared components.

fn main() {}
