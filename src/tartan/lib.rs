//! The Tartan: its plaids, text format, theorems and pattern search.
