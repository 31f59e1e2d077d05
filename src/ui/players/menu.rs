//! The header's button, which says who is playing, and the list that it opens.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::RemovePlayer;
use crate::{
    profile::{
        PlayerId,
        players::{Label, add_player, change_player, rename_player},
    },
    rules::Name,
    ui::{
        components::{Button, Dialog, Form, Icon, Pager, page_of, text_of},
        hooks::{use_history, use_language, use_player, use_profile},
    },
};

/// A class fits on one page.
const PAGE_LENGTH: usize = 40;

#[component]
pub(crate) fn PlayersButton() -> Html {
    let (language, player, is_open) = (use_language(), use_player(), use_state(|| false));
    let (open, close) = (is_open.setter(), is_open.setter());
    let name = language.name_of(&player.name);
    html! {
        <>
            <button
                type="button"
                class="button players"
                data-testid="players"
                data-name={player.name.as_str().to_owned()}
                aria-haspopup="dialog"
                aria-label={language.players_button(&name)}
                onclick={move |_| open.set(true)}
            >
                { Icon::Person.view() }<bdi translate="no">{ &name }</bdi>
            </button>
            if *is_open {
                <Menu onclose={move |()| close.set(false)} />
            }
        </>
    }
}

/// The way in for whoever finds another's finished game on screen.
#[component]
pub(crate) fn NextPlayer() -> Html {
    let (language, player) = (use_language(), use_player().id);
    // Once they have changed player, there is nothing more to ask.
    let opened_by = use_state(|| None);
    let (open, close) = (opened_by.setter(), opened_by.setter());
    html! {
        <>
            <button type="button" class="next-player" aria-haspopup="dialog" onclick={move |_| open.set(Some(player))}>
                { language.next_player() }
            </button>
            if *opened_by == Some(player) {
                <Menu onclose={move |()| close.set(None)} />
            }
        </>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    NewPlayer,
    CurrentPlayer,
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    onclose: Callback<()>,
}

#[component]
fn Menu(MenuProps { onclose }: &MenuProps) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let (naming, page) = (use_state(|| None), use_state(|| 0));
    let players = use_history((), |history, ()| {
        let own = history.players.sorted().into_iter().filter(|player| !player.is_imported);
        own.map(|player| (player.id, history.players.label(player.id))).collect::<Vec<_>>()
    });
    let row = |&(id, ref label): &(PlayerId, Label)| {
        let profile = profile.clone();
        html! {
            <button
                type="button"
                class="button"
                data-testid="player-row"
                data-name={label.name.as_str().to_owned()}
                aria-current={(id == player.id).then_some("true")}
                onclick={onclose.reform(move |_| change_player(&profile, id))}
            >
                <bdi translate="no">{ language.player(label) }</bdi>
                { (id == player.id).then(|| Icon::Check.view()) }
            </button>
        }
    };
    let set_naming = |to: Option<Naming>| {
        let naming = naming.setter();
        Callback::from(move |()| naming.set(to))
    };

    html! {
        <Dialog title={language.who_plays()} {onclose}>
            <div class="player-rows">{ for page_of(&players, PAGE_LENGTH, *page).iter().map(row) }</div>
            <Pager items={players.len()} length={PAGE_LENGTH} page={*page} onturn={page.setter()} />
            <small>{ language.players_help() }</small>
            if let Some(naming) = *naming {
                <NameForm {naming} ondone={onclose} oncancel={set_naming(None)} />
            } else {
                <div class="actions player-actions">
                    <Button label={language.add_player()} hook="add-player" onpress={set_naming(Some(Naming::NewPlayer))} />
                    <Button label={language.rename_player(&player.name)} hook="rename-player" onpress={set_naming(Some(Naming::CurrentPlayer))} />
                    <RemovePlayer player={player.id} />
                    <Button label={language.close()} onpress={onclose} />
                </div>
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    naming: Naming,
    ondone: Callback<()>,
    oncancel: Callback<()>,
}

#[component]
fn NameForm(FormProps { naming, ondone, oncancel }: &FormProps) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let (node, error) = (use_node_ref(), use_state(|| None));
    use_effect_with(node.clone(), |node| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            // An element that cannot take the focus leaves it where it is.
            let _ = input.focus();
            input.select();
        }
    });
    let (label, initial) = match naming {
        Naming::NewPlayer => (language.new_players_name(), String::new()),
        Naming::CurrentPlayer => (language.new_name(), player.name.as_str().to_owned()),
    };
    let onsubmit = {
        let (naming, node, ondone, error) = (*naming, node.clone(), ondone.clone(), error.setter());
        move |()| {
            let name = Name::typed(&text_of(&node), &*profile.alphabet);
            let named = name.and_then(|name| match naming {
                Naming::NewPlayer => add_player(&profile, name),
                Naming::CurrentPlayer => rename_player(&profile, name),
            });
            named.map_or_else(|refusal| error.set(Some(refusal)), |()| ondone.emit(()));
        }
    };
    let forget_error = error.setter();

    html! {
        <Form submit={language.submit()} {onsubmit} {oncancel}>
            <div>
                <label class="field">
                    { label }
                    <input
                        ref={node}
                        type="text"
                        dir="auto"
                        autocomplete="off"
                        data-testid="player-name"
                        aria-invalid={error.map(|_| "true")}
                        oninput={move |_| forget_error.set(None)}
                        ~defaultValue={initial}
                    />
                </label>
                <p class="announcement" role="status">{ error.map(|error| language.refusal(error.into())) }</p>
            </div>
        </Form>
    }
}
