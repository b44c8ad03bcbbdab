//! What people paste for a position.
