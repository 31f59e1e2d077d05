//! The form of a stored challenge. Only its first four fields are always there.
//!
//! ```json
//! {"code":"fcdbdhrrcbmrdvtd","title":"4e B","class":true,"since":1798200000126,
//!  "titled":1798200000126,"declared":1798200000125,
//!  "list":[1798200000128,"Zoé Martin\nKarim"],
//!  "assigned":[["56a1affab92ceacc",1798200000129,"Zoé Martin"]],
//!  "saw_answers":["56a1affab92ceacc"]}
//! ```

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::format::{Format, read_instant};
use crate::{
    challenge::{ClassList, Invitation, Title},
    profile::data::{Assignment, PlayerId, Role, StoredChallenge},
    store::Whole,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredChallengeForm {
    code: String,
    title: String,
    /// Whether this browser is the teacher's.
    class: bool,
    since: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    titled: Option<Whole>,
    /// When « Je suis le professeur » was pressed. It is absent where the challenge was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    declared: Option<Whole>,
    /// When the class list was pasted, and its names, one to a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<(Whole, String)>,
    /// For each row that the teacher has placed: its player, when, and the name on the list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assigned: Vec<(PlayerId, Whole, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    saw_answers: Vec<PlayerId>,
}

impl Format for StoredChallenge {
    type Form = StoredChallengeForm;

    fn to_form(&self) -> StoredChallengeForm {
        let mut assigned = Vec::new();
        for Assignment { player, at, name } in &self.assignments {
            assigned.push((*player, Whole::of(*at), name.clone()));
        }
        StoredChallengeForm {
            code: self.invitation.challenge.to_string(),
            title: self.invitation.title.as_str().to_owned(),
            class: self.is_teachers(),
            since: Whole::of(self.since),
            titled: (self.titled > 0).then(|| Whole::of(self.titled)),
            declared: match self.role {
                Role::Declared(Reverse(at)) => Some(Whole::of(at)),
                Role::Pupil | Role::Author => None,
            },
            list: (self.list_pasted > 0)
                .then(|| (Whole::of(self.list_pasted), self.list.to_string())),
            assigned,
            saw_answers: self.saw_answers.clone(),
        }
    }

    fn from_form(form: StoredChallengeForm) -> Option<Self> {
        let challenge = form.code.parse().ok()?;
        let title = Title::new(&form.title).ok()?;
        let mut stored = Self::new(Invitation { challenge, title }, read_instant(form.since)?);
        stored.titled = form.titled.and_then(read_instant).unwrap_or(0);
        stored.role = match (form.class, form.declared) {
            (false, _) => Role::Pupil,
            (true, None) => Role::Author,
            (true, Some(at)) => Role::Declared(Reverse(read_instant(at)?)),
        };
        if let Some((pasted, names)) = form.list {
            stored.list_pasted = read_instant(pasted)?;
            stored.list = ClassList::new(&names).ok()?;
        }
        for (player, at, name) in form.assigned {
            stored.assignments.push(Assignment { player, at: read_instant(at)?, name });
        }
        stored.saw_answers = form.saw_answers;
        Some(stored.tidied())
    }
}
