//! What the notice of an import offers: to let the players of the files play here.

use yew::prelude::*;

use super::{joining::Claim, outcome::restoring};
use crate::{
    profile::{PlayerId, players::is_unused},
    ui::{
        components::{Button, Look},
        hooks::{use_app_context, use_history, use_language, use_stored},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The players whose files were imported.
    pub(crate) players: Vec<PlayerId>,
}

#[component]
pub(crate) fn Offers(Props { players }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let is_unused = *use_stored((), |profile, ()| is_unused(profile));
    let imported = use_history(players.clone(), |history, players| {
        let mut imported = players.clone();
        imported.retain(|&id| history.players.get(id).is_some_and(|player| player.is_imported));
        imported
    });
    if imported.is_empty() {
        return Html::default();
    }
    if let [player] = players[..] {
        return html! { <Claim {player} /> };
    }
    let look = if is_unused { Look::Main } else { Look::Plain };
    let onpress = restoring(&context, imported.to_vec());
    html! { <Button label={language.restore(imported.len())} {look} test_id="restore" {onpress} /> }
}
