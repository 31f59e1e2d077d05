//! Format 3 kept, in a stored challenge, the time at which « Je suis le professeur » was pressed.
//! Whoever played in that browser later counted as having seen the answers.
//!
//! ```json
//! {"code":"fcdbdhrrcbmrdvtd","title":"4e B","class":true,"since":1798200000126,"declared":1798200000125}
//! ```

use serde::Deserialize;

use crate::{
    profile::{data::Instant, formats::format::read_instant},
    store::Whole,
};

#[derive(Deserialize)]
pub(crate) struct Version3Declaration {
    declared: Option<Whole>,
}

impl Version3Declaration {
    pub(crate) fn time(&self) -> Option<Instant> {
        read_instant(self.declared?)
    }
}
