//! A player's Python program for one exercise.

use super::{Instant, Mergeable, PlayerId};
use crate::{games::exercises::Exercise, sorting::sorted};

/// How many versions are kept: the one in the editor, and the latest that it has replaced.
const MAX_VERSIONS: usize = 8;

/// The text of a program at one time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version {
    pub(crate) saved: Instant,
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) by: PlayerId,
    pub(crate) exercise: Exercise,
    /// The latest comes first, and is the one that is shown. No two have the same text.
    versions: Vec<Version>,
    /// The steps that have passed a check at any time, in the exercise's order.
    solved: Vec<&'static str>,
}

impl Program {
    /// `versions` and `solved` may be in any order, and may have repeats. A name in `solved` that
    /// is not one of the exercise's steps is left out.
    pub(crate) fn new(
        by: PlayerId,
        exercise: Exercise,
        versions: Vec<Version>,
        solved: &[&str],
    ) -> Self {
        let mut kept: Vec<Version> = Vec::new();
        for version in sorted(versions, |one, other| other.cmp(one)) {
            if kept.len() < MAX_VERSIONS && kept.iter().all(|later| later.text != version.text) {
                kept.push(version);
            }
        }
        let solved =
            exercise.steps().iter().copied().filter(|step| solved.contains(step)).collect();
        Self { by, exercise, versions: kept, solved }
    }

    pub(crate) fn empty(by: PlayerId, exercise: Exercise) -> Self {
        Self::new(by, exercise, Vec::new(), &[])
    }

    pub(crate) fn versions(&self) -> &[Version] {
        &self.versions
    }

    pub(crate) fn solved(&self) -> &[&'static str] {
        &self.solved
    }

    pub(crate) fn without_version(mut self, version: &Version) -> Self {
        self.versions.retain(|kept| kept != version);
        self
    }

    pub(crate) fn with_latest_version_only(mut self) -> Self {
        self.versions.truncate(1);
        self
    }
}

/// The later version is shown, and the other stays behind it. A step solved anywhere is solved.
impl Mergeable for Program {
    fn merge(mut self, other: Self) -> Self {
        self.versions.extend(other.versions);
        self.solved.extend(other.solved);
        Self::new(self.by, self.exercise, self.versions, &self.solved)
    }
}
