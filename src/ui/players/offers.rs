//! What a notice offers after an import.

use yew::prelude::*;

use super::{Claim, claim::restoring};
use crate::{
    profile::{PlayerId, players::is_unused},
    ui::{
        components::{Button, Look},
        hooks::{use_language, use_stored, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Whose files were imported.
    pub(crate) players: Vec<PlayerId>,
}

/// Offers to let the players of the imported files play here.
#[component]
pub(crate) fn Offers(Props { players }: &Props) -> Html {
    let language = use_language();
    let visit = use_visit();
    let (imported, is_unused) = &*use_stored(players.clone(), |profile, players| {
        let is_imported =
            |&id: &PlayerId| profile.history().players.get(id).is_some_and(|one| one.is_imported);
        let imported: Vec<_> = players.iter().copied().filter(is_imported).collect();
        (imported, is_unused(profile))
    });
    let look = if *is_unused { Look::Main } else { Look::Plain };
    match (&players[..], &imported[..]) {
        (_, []) => Html::default(),
        (&[player], _) => html! { <Claim {player} /> },
        _ => html! {
            <Button label={language.restore(imported.len())} {look} test_id="restore" onpress={restoring(&visit, imported.clone())} />
        },
    }
}
