//! The form of a stored challenge. Only its first four fields are always there.
//!
//! ```json
//! {"code":"fcdbdhrrcbmrdvtd","title":"4e B","class":true,"since":1798200000126,
//!  "titled":1798200000126,
//!  "list":[1798200000128,"Zoé Martin\nKarim\nKarim"],
//!  "placed":[["56a1affab92ceacc",1798200000129,"Karim",1]],
//!  "assigned":[["87e70f72177eee58",1798200000130,""]],
//!  "saw_answers":["56a1affab92ceacc"]}
//! ```
//!
//! `placed` and `assigned` hold the teacher's decisions on which pupil of `list` a player's result
//! belongs to. Here the result of `56a1…` is the second Karim's, and that of `87e7…` is nobody's.

use serde::{Deserialize, Serialize};

use super::format::{Format, read_instant};
use crate::{
    challenge::{Assignment, Challenge, ClassList, Invitation, Title},
    profile::data::{AssignedRow, PlayerId, SeenNumbers, StoredChallenge},
    store::Whole,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredChallengeForm {
    code: String,
    title: String,
    /// Whether this browser is the teacher's.
    class: bool,
    /// When the challenge was added to the browser.
    since: Whole,
    /// When the title was typed. It is left out if the title came in a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    titled: Option<Whole>,
    /// When the class list was pasted, and its names, one to a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<(Whole, String)>,
    /// For each result that the teacher has matched to a line of `list`: its player, the time of
    /// that decision, the name on that line, and how many earlier lines have that name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    placed: Vec<(PlayerId, Whole, String, u16)>,
    /// The teacher's other decisions: a player, a time and a name. An empty name means that the
    /// result belongs to nobody on the list. Any other name comes from an earlier format, which did
    /// not say which line was meant when two pupils had the same name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assigned: Vec<(PlayerId, Whole, String)>,
    /// The players who may have seen the answers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    saw_answers: Vec<PlayerId>,
}

impl Format for StoredChallenge {
    type Form = StoredChallengeForm;

    fn to_form(&self) -> StoredChallengeForm {
        let mut placed = Vec::new();
        let mut assigned = Vec::new();
        for AssignedRow { player, at, assignment } in self.assignments.clone() {
            let at = Whole::of(at);
            match assignment {
                Assignment::Nobody => assigned.push((player, at, String::new())),
                Assignment::Name(name) => assigned.push((player, at, name)),
                Assignment::Line { name, earlier_namesakes } => {
                    placed.push((player, at, name, earlier_namesakes as u16));
                }
            }
        }
        StoredChallengeForm {
            code: self.invitation.challenge.to_string(),
            title: self.invitation.title.as_str().to_owned(),
            class: self.is_teachers,
            since: Whole::of(self.added_at),
            titled: (self.titled_at > 0).then(|| Whole::of(self.titled_at)),
            list: (self.list_pasted_at > 0)
                .then(|| (Whole::of(self.list_pasted_at), self.list.to_string())),
            placed,
            assigned,
            saw_answers: self.saw_answers.clone(),
        }
    }

    fn from_form(form: StoredChallengeForm) -> Option<Self> {
        let challenge = form.code.parse().ok()?;
        let title = Title::new(&form.title).ok()?;
        let mut stored = Self::new(Invitation { challenge, title }, read_instant(form.since)?);
        stored.titled_at = form.titled.and_then(read_instant).unwrap_or(0);
        stored.is_teachers = form.class;
        if let Some((pasted, names)) = form.list {
            stored.list_pasted_at = read_instant(pasted)?;
            stored.list = ClassList::new(&names).ok()?;
        }
        for (player, at, name, earlier_namesakes) in form.placed {
            let assignment = Assignment::Line { name, earlier_namesakes: earlier_namesakes.into() };
            stored.assignments.push(AssignedRow { player, at: read_instant(at)?, assignment });
        }
        for (player, at, name) in form.assigned {
            let assignment =
                if name.is_empty() { Assignment::Nobody } else { Assignment::Name(name) };
            stored.assignments.push(AssignedRow { player, at: read_instant(at)?, assignment });
        }
        stored.saw_answers = form.saw_answers;
        Some(stored.normalized())
    }
}

/// `{"code":"fcdbdhrrcbmrdvtd","rounds":[[0,"56a1affab92ceacc"]]}`
#[derive(Serialize, Deserialize)]
pub(crate) struct SeenNumbersForm {
    code: String,
    /// Each round, from 0, with the id that it was dealt to unless it is the same for all.
    rounds: Vec<(u8, Option<PlayerId>)>,
}

impl Format for SeenNumbers {
    type Form = SeenNumbersForm;

    fn to_form(&self) -> SeenNumbersForm {
        let mut rounds = Vec::new();
        for deal in &self.deals {
            rounds.push((deal.index() as u8, deal.pupil().map(PlayerId::from)));
        }
        SeenNumbersForm { code: self.challenge.to_string(), rounds }
    }

    fn from_form(form: SeenNumbersForm) -> Option<Self> {
        let challenge: Challenge = form.code.parse().ok()?;
        let mut deals = Vec::new();
        for (index, pupil) in form.rounds {
            deals.push(challenge.deal(index.into(), pupil.map_or(0, u64::from)));
        }
        Some(Self::new(challenge, deals))
    }
}
