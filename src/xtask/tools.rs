//! Installs what is missing.
