//! What a page adds to a game that it hosts, as the number of the day or a challenge does.

use yew::prelude::*;

use crate::profile::saves::Slot;

#[derive(Clone, PartialEq)]
pub(crate) struct Host {
    pub(crate) slot: Slot,
    /// In place of the game's own title.
    pub(crate) title: Option<String>,
    /// Above the board.
    pub(crate) status: Html,
    /// The buttons that follow the end. A game that has them cannot be started again.
    pub(crate) next: Option<Html>,
    /// In a finished phone game: a second board.
    pub(crate) beside: Option<Html>,
    /// In a finished phone game: at the top of its card.
    pub(crate) result: Html,
    /// Below the game.
    pub(crate) aside: Html,
}

/// A game on its own.
impl From<Slot> for Host {
    fn from(slot: Slot) -> Self {
        Self {
            slot,
            title: None,
            status: Html::default(),
            next: None,
            beside: None,
            result: Html::default(),
            aside: Html::default(),
        }
    }
}

/// The properties of every game's page.
#[derive(PartialEq, Properties)]
pub(crate) struct HostProps {
    pub(crate) host: Host,
}
