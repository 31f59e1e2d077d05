//! What the root provides to every component.

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::UndoHistories;
use crate::{
    challenge::{ChatError, CodeError},
    profile::{
        Day, LinkError, Profile, backup::ImportReport, challenges::Collected, players::Label,
    },
    rules::Name,
    text::Language,
    ui::{keyboard::Keyboard, route::Route},
};

/// What does not change while the tab is open.
#[derive(Clone, PartialEq)]
pub(crate) struct AppContext {
    pub(crate) profile: Rc<Profile>,
    pub(in crate::ui) keyboard: Keyboard,
    /// Where the site is hosted, unless it runs from a disk.
    pub(crate) address: Option<AttrValue>,
    pub(in crate::ui) undo_histories: UndoHistories,
    /// Shows a notice. `None` takes away the one that is shown.
    pub(crate) notify: Callback<Option<Notice>>,
}

impl AppContext {
    /// The full address of a page, to be sent to someone. From a disk, its fragment alone.
    pub(crate) fn link_to(&self, route: Route) -> String {
        format!("{}{route}", self.address.as_deref().unwrap_or_default())
    }
}

/// A message that is shown above the page until it is dismissed or the page changes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Link(LinkError),
    /// A code was typed that opens no challenge.
    Code(CodeError),
    Import(ImportReport),
    Collected(Rc<CollectReport>),
    /// The page shows a game that was waiting for another to end.
    NextGame,
    Joined,
    /// « C'est moi » was refused, because it would have given two players one name.
    NameTaken,
    Separated,
    /// Another tab has changed the players that a question named, so its answer was not applied.
    PlayersHaveChanged,
    /// `count` imported players can now play here.
    Restored {
        count: usize,
        playing: Name,
    },
    Removed {
        removed: Label,
        playing: Name,
    },
    Erased,
}

/// What became of all that the teacher pasted, chose or dropped at one time.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct CollectReport {
    pub(crate) hand_ins: Collected,
    /// What gave no result, and why. A file has a name, and a pasted text has none.
    pub(crate) refused: Vec<(Option<String>, ChatError)>,
    /// The report on the backups, if there were any.
    pub(crate) backups: Option<ImportReport>,
}

#[hook]
pub(crate) fn use_app_context() -> AppContext {
    use_context().expect_throw("the root provides the context")
}

#[hook]
pub(crate) fn use_profile() -> Rc<Profile> {
    use_app_context().profile
}

#[hook]
pub(crate) fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// Today's date and the minutes left in it. The component is drawn again each minute.
#[hook]
pub(crate) fn use_day() -> Day {
    use_context().expect_throw("the root provides the day")
}
