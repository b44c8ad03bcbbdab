//! The cubarium command.

fn main() {}
