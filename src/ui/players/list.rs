//! The dialog that lists the players, and where names are given.

use std::rc::Rc;

use yew::prelude::*;

use super::name_form::{NameForm, Naming};
use crate::{
    profile::{
        PlayerId, Profile,
        players::{Label, change_player, restorable_players, restore},
    },
    text::Language,
    ui::{
        components::{Button, Dialog, Icon, page_of, pager},
        hooks::{use_language, use_player, use_profile, use_stored},
    },
};

/// A class fits on one page.
const PAGE_LENGTH: usize = 40;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) onclose: Callback<()>,
}

#[component]
pub(crate) fn PlayerList(Props { onclose }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let current = use_player();
    let players = use_stored((), |profile, ()| listed_players(profile));
    let page = use_state(|| 0);
    let naming = use_state(|| None::<Naming>);

    let on_this_page = page_of(&players, PAGE_LENGTH, *page).iter();
    let (imported, own): (Vec<_>, Vec<_>) = on_this_page.partition(|(_, label)| label.is_imported);
    let row = |&(id, ref label): &(PlayerId, Label)| {
        let onpress = choosing(&profile, id, label.is_imported, onclose);
        player_row(language, label, id == current.id, onpress)
    };
    let naming_button = |choice: Naming, test_id: &'static str, detail: String| {
        let set_naming = naming.setter();
        let title = choice.title(language);
        let onclick = move |_| set_naming.set(Some(choice.clone()));
        html! {
            <button type="button" class="button naming" data-testid={test_id} {onclick}>
                { title }{ " " }<small>{ detail }</small>
            </button>
        }
    };
    let title = naming.as_ref().map_or_else(|| language.who_plays(), |to| to.title(language));
    let set_naming = naming.setter();

    html! {
        <Dialog {title} {onclose}>
            if let Some(naming) = (*naming).clone() {
                <NameForm {naming} ondone={onclose} oncancel={move |()| set_naming.set(None)} />
            } else {
                <div class="player-rows">
                    { for own.into_iter().map(row) }
                    if !imported.is_empty() {
                        <p>{ language.players_from_a_backup() }</p>
                        { for imported.into_iter().map(row) }
                    }
                </div>
                { pager(language, players.len(), PAGE_LENGTH, *page, &page.setter().into()) }
                <div class="namings">
                    { naming_button(Naming::Known(current.clone()), "rename-player", language.keeps_games()) }
                    { naming_button(Naming::Newcomer, "add-player", language.starts_with_nothing()) }
                </div>
                <div class="actions"><Button label={language.close()} onpress={onclose} /></div>
            }
        </Dialog>
    }
}

/// This browser's players, followed by those who came with a backup and do not play here yet.
fn listed_players(profile: &Profile) -> Vec<(PlayerId, Label)> {
    let history = profile.history();
    let own = history.players.sorted().into_iter().filter(|player| !player.is_imported);
    let ids = own.map(|player| player.id).chain(restorable_players(profile));
    ids.map(|id| (id, history.players.label(id))).collect()
}

/// Changes to the player `id`, and closes the list.
fn choosing(
    profile: &Rc<Profile>,
    id: PlayerId,
    is_imported: bool,
    onclose: &Callback<()>,
) -> Callback<MouseEvent> {
    let profile = profile.clone();
    onclose.reform(move |_| {
        if is_imported {
            restore(&profile, &[id]);
        }
        change_player(&profile, id);
    })
}

fn player_row(
    language: Language,
    label: &Label,
    is_current: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    // Imported players are listed under a sentence that says so, and need no other mention of it.
    let name = language.player(&Label { is_imported: false, ..label.clone() });
    html! {
        <button
            type="button"
            class="button"
            data-testid={if label.is_imported { "imported-row" } else { "player-row" }}
            data-name={label.name.as_str().to_owned()}
            aria-current={is_current.then_some("true")}
            {onclick}
        >
            <bdi translate="no">{ name }</bdi>
            if is_current {
                { Icon::Check.view() }
            }
        </button>
    }
}
