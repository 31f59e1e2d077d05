//! Reading and writing Python programs.

use super::{
    Repository,
    keys::{self, Stored},
};
use crate::{
    games::exercises::Exercise,
    profile::{
        data::{PlayerId, Program},
        formats::Format,
    },
    sorting::sorted,
};

impl Repository {
    pub(crate) fn program(&self, by: PlayerId, exercise: Exercise) -> Option<Program> {
        self.read(&keys::program(by, exercise))
    }

    /// This does not decode the program, so the app's first part needs no code for that.
    pub(crate) fn has_program(&self, by: PlayerId, exercise: Exercise) -> bool {
        self.store.read_with(&keys::program(by, exercise), |_| Some(())).is_some()
    }

    pub(crate) fn all_programs(&self) -> Vec<Program> {
        sorted(self.read_all::<Program>(keys::PROGRAMS), |one, other| one.key().cmp(&other.key()))
    }

    /// Replaces the program that the caller has just read. Typing must not go through a merge,
    /// which would keep a version for each key that is pressed.
    pub(crate) fn replace_program(&self, program: &Program) {
        self.write_after_reading(&program.key(), &program.to_form());
    }
}
