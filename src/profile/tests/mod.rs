//! The profile from outside, on a storage in memory.
