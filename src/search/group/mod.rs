//! A puzzle as a permutation group, for the censuses and the finder.

pub(crate) mod permutation;
pub(crate) mod points;
pub(crate) mod stabilizer_chain;
