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

    /// Whether a program is stored. It is not decoded, which keeps the code for that out of the
    /// part of the app that a newcomer downloads first.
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
