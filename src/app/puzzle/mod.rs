//! Pictures of puzzles: the net, the 3D view and the player.
