//! The qr module.
