//! Sticker strings.
