//! The envelopes that carry jobs to the worker and back.
