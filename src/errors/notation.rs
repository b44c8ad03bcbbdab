//! Sequences of moves.
