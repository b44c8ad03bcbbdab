//! Magic cubes: checking, constructing and counting.
