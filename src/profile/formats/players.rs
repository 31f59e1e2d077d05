//! The forms of an identity and of a join.
//!
//! ```json
//! {"id":"56a1affab92ceacc","name":"Zoé","named":1798200000000,"imported":true}
//! {"ids":["87e70f72177eee58","d237dc75b1060040"],"at":1798200000091,"undone":false}
//! ```

use serde::{Deserialize, Serialize};

use super::format::{Format, read_instant};
use crate::{
    profile::data::{Identity, Join, Joins, PlayerId},
    rules::Name,
    store::Whole,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct IdentityForm {
    id: PlayerId,
    name: String,
    /// When the name was given, or 0 if that is not known.
    named: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    imported: Option<bool>,
}

impl Format for Identity {
    type Form = IdentityForm;

    fn to_form(&self) -> IdentityForm {
        IdentityForm {
            id: self.id,
            name: self.name.as_str().to_owned(),
            named: Whole::of(self.named_at),
            imported: self.is_imported.then_some(true),
        }
    }

    fn from_form(form: IdentityForm) -> Option<Self> {
        Some(Self {
            id: form.id,
            name: Name::new(&form.name).ok()?,
            named_at: read_instant(form.named)?,
            is_imported: form.imported.unwrap_or(false),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JoinForm {
    ids: [PlayerId; 2],
    at: Whole,
    undone: bool,
}

impl Format for Join {
    type Form = JoinForm;

    fn to_form(&self) -> JoinForm {
        JoinForm { ids: self.ids, at: Whole::of(self.at), undone: self.undone }
    }

    fn from_form(form: JoinForm) -> Option<Self> {
        Some(Self { ids: form.ids, at: read_instant(form.at)?, undone: form.undone })
    }
}

impl Format for Joins {
    type Form = Vec<JoinForm>;

    fn to_form(&self) -> Vec<JoinForm> {
        self.all().iter().map(Join::to_form).collect()
    }

    fn from_form(forms: Vec<JoinForm>) -> Option<Self> {
        let joins: Option<Vec<Join>> = forms.into_iter().map(Join::from_form).collect();
        joins.map(Self::from)
    }
}
