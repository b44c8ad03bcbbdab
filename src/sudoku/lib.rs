//! The Sudorubikube: its rules, text format, solver and generator.
