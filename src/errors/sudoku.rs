//! The Sudorubikube.
