//! Three number-guessing games from French classrooms.

pub mod rules;
