//! The form of a Python program. Each version is a time and a text, and the latest comes first.
//!
//! ```json
//! {"by":"87e70f72177eee58","exercise":"mystery","solved":["compare"],
//!  "versions":[[1798200000010,"def comparer(secret, essai):\n    …"]]}
//! ```

use serde::{Deserialize, Serialize};

use super::format::Format;
use crate::{
    games::exercises::{Exercise, is_too_long},
    profile::data::{PlayerId, Program, Version},
    store::Whole,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct ProgramForm {
    by: PlayerId,
    exercise: String,
    /// The names of the exercise's steps that have passed a check.
    solved: Vec<String>,
    versions: Vec<(Whole, String)>,
}

impl Format for Program {
    type Form = ProgramForm;

    fn to_form(&self) -> ProgramForm {
        let versions = self.versions().iter();
        ProgramForm {
            by: self.by,
            exercise: self.exercise.name().to_owned(),
            solved: self.solved().iter().map(|&step| step.to_owned()).collect(),
            versions: versions.map(|one| (Whole::of(one.saved), one.text.clone())).collect(),
        }
    }

    fn from_form(form: ProgramForm) -> Option<Self> {
        let mut versions = Vec::new();
        for (saved, text) in form.versions {
            if is_too_long(&text) {
                return None;
            }
            versions.push(Version { saved: saved.get()?, text });
        }
        let solved: Vec<&str> = form.solved.iter().map(String::as_str).collect();
        Some(Self::new(form.by, Exercise::named(&form.exercise)?, versions, &solved))
    }
}
