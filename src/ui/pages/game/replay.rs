//! A game that is looked at, and not played.

use yew::Html;

#[derive(Default)]
pub(crate) struct Replay {
    /// The name of the rule in force, where a game has several.
    pub(crate) rule: Option<&'static str>,
    /// With the secret, once the game is over.
    pub(crate) moves: Html,
    pub(crate) review: Html,
}
