//! Twisty puzzles: geometry, stickers, moves, notation and validation.
