//! The form of the games that ended without a record: a list with one entry per player.
//!
//! ```json
//! [{"by":"87e70f72177eee58","ids":["1a2ad127e1d35aaa373","1a2ad127e363429923a"]}]
//! ```

use serde::{Deserialize, Serialize};

use super::format::Format;
use crate::profile::data::{Endings, Id, PlayerId};

#[derive(Serialize, Deserialize)]
pub(crate) struct EndingsForm {
    by: PlayerId,
    ids: Vec<Id>,
}

impl Format for Endings {
    type Form = Vec<EndingsForm>;

    fn to_form(&self) -> Vec<EndingsForm> {
        let mut forms: Vec<EndingsForm> = Vec::new();
        for (by, id) in self.all().iter().cloned() {
            match forms.last_mut() {
                Some(form) if form.by == by => form.ids.push(id),
                Some(_) | None => forms.push(EndingsForm { by, ids: vec![id] }),
            }
        }
        forms
    }

    fn from_form(forms: Vec<EndingsForm>) -> Option<Self> {
        let mut games = Vec::new();
        for EndingsForm { by, ids } in forms {
            games.extend(ids.into_iter().map(|id| (by, id)));
        }
        Some(Self::new(games))
    }
}
