//! God's numbers.
