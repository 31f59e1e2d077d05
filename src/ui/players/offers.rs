//! What a notice offers after an import.

use yew::prelude::*;

use super::{
    Claim,
    claim::{restoring, tell},
    rivals::choices,
};
use crate::{
    profile::{PlayerId, players::is_unused, saves::rivals},
    ui::{
        components::{Button, Look},
        hooks::{Notice, use_language, use_stored, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Whose files were imported.
    pub(crate) players: Vec<PlayerId>,
}

/// First the choice between games on one page, if there is one to make; then who the files' are.
#[component]
pub(crate) fn Offers(Props { players }: &Props) -> Html {
    let (language, visit, chosen) = (use_language(), use_visit(), use_state(Vec::new));
    let (pending, imported, is_unused) = &*use_stored(players.clone(), |profile, players| {
        let is_imported =
            |&id: &PlayerId| profile.history().players.get(id).is_some_and(|one| one.is_imported);
        let imported: Vec<_> = players.iter().copied().filter(is_imported).collect();
        (rivals::pending(profile), imported, is_unused(profile))
    });
    if !pending.is_empty() {
        let onpress = {
            let (visit, pending, chosen) = (visit.clone(), pending.clone(), chosen.clone());
            let has_more = !imported.is_empty();
            move |()| {
                rivals::choose(&visit.profile, &pending, &chosen);
                if !has_more {
                    tell(&visit, Notice::Chosen);
                }
            }
        };
        return html! {
            <>
                <p><b>{ language.which_to_keep() }</b>{ " " }{ language.the_other_goes() }</p>
                { choices(language, &visit.profile, pending, &chosen) }
                <Button label={language.keep_these()} look={Look::Main} test_id="confirm" {onpress} />
            </>
        };
    }
    let look = if *is_unused { Look::Main } else { Look::Plain };
    match (&players[..], &imported[..]) {
        (_, []) => Html::default(),
        (&[player], _) => html! { <Claim {player} /> },
        _ => html! {
            <Button label={language.restore(imported.len())} {look} test_id="restore" onpress={restoring(&visit, imported.clone())} />
        },
    }
}
