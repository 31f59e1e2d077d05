//! The header's button, which says who is playing, and the list that it opens.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    profile::{
        PlayerId,
        players::{Label, add_player, change_player, rename_player},
    },
    rules::Name,
    text::{Language, isolated},
    ui::{
        components::{Button, Dialog, Form, Icon, Later, page_of, pager, text_of},
        hooks::{use_hidden_names, use_history, use_language, use_player, use_profile},
    },
};

/// A class fits on one page.
const PAGE_LENGTH: usize = 40;

#[derive(PartialEq, Properties)]
pub(crate) struct PlayersButtonProps {
    /// Whether this is a page that a teacher shows to the class, where names can be hidden.
    pub(crate) is_projected: bool,
}

#[component]
pub(crate) fn PlayersButton(&PlayersButtonProps { is_projected }: &PlayersButtonProps) -> Html {
    let (language, player, is_open) = (use_language(), use_player(), use_state(|| false));
    let (open, close) = (is_open.setter(), is_open.setter());
    // On the teacher's computer, the last one to play may have been a pupil.
    let is_hidden = use_hidden_names() && is_projected && !player.name.is_anonymous();
    let name = if is_hidden { language.hidden_name() } else { language.name_of(&player.name) };
    html! {
        <>
            <button
                type="button"
                class="button players"
                data-testid="players"
                data-name={if is_hidden { name.clone() } else { player.name.as_str().to_owned() }}
                aria-haspopup="dialog"
                aria-label={language.players_button(&isolated(&name))}
                onclick={move |_| open.set(true)}
            >
                { Icon::Person.view() }<bdi translate="no">{ &name }</bdi>
            </button>
            if *is_open {
                <Later><Menu onclose={move |()| close.set(false)} /></Later>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LinkProps {
    pub(crate) label: AttrValue,
}

/// Opens the header's list from a page: to sign a high score, or to let the next player sit down.
#[component]
pub(crate) fn PlayersLink(LinkProps { label }: &LinkProps) -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button type="button" class="players-link" aria-haspopup="dialog" onclick={move |_| open.set(true)}>
                { label }
            </button>
            if *is_open {
                <Menu onclose={move |()| close.set(false)} />
            }
        </>
    }
}

/// Whose name is about to be typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    NewPlayer,
    CurrentPlayer,
}

impl Naming {
    fn title(self, language: Language, current: &Name) -> String {
        match self {
            Self::NewPlayer => language.add_player(),
            Self::CurrentPlayer => language.rename_player(current),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct MenuProps {
    onclose: Callback<()>,
}

#[component]
pub(crate) fn Menu(MenuProps { onclose }: &MenuProps) -> Html {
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
    let choice = |to: Naming, test_id: &'static str, detail: String| {
        let naming = naming.setter();
        html! {
            <button type="button" class="button naming" data-testid={test_id} onclick={move |_| naming.set(Some(to))}>
                { to.title(language, &player.name) }{ " " }<small>{ detail }</small>
            </button>
        }
    };
    let back = naming.setter();
    let title = naming.map_or_else(|| language.who_plays(), |to| to.title(language, &player.name));

    html! {
        <Dialog {title} {onclose}>
            if let Some(naming) = *naming {
                <NameForm {naming} ondone={onclose} oncancel={move |()| back.set(None)} />
            } else {
                <div class="player-rows">{ for page_of(&players, PAGE_LENGTH, *page).iter().map(row) }</div>
                { pager(language, players.len(), PAGE_LENGTH, *page, &page.setter().into()) }
                <div class="namings">
                    { choice(Naming::CurrentPlayer, "rename-player", language.keeps_games()) }
                    { choice(Naming::NewPlayer, "add-player", language.starts_with_nothing()) }
                </div>
                <div class="actions"><Button label={language.close()} onpress={onclose} /></div>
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
    let initial = match naming {
        Naming::NewPlayer => String::new(),
        Naming::CurrentPlayer => player.name.as_str().to_owned(),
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
                    { language.new_name() }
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
