//! The home page's part on challenges: the field for a code, and those that this browser knows.

use yew::prelude::*;

use crate::{
    browser::location,
    challenge::CodeError,
    profile::challenges::{self, Listed},
    text::Language,
    ui::{
        components::{Form, text_of},
        hooks::{Notice, use_language, use_stored, use_visit},
        route::Route,
    },
};

/// Older ones are folded away.
const SHOWN: usize = 3;

#[component]
pub(crate) fn Challenges() -> Html {
    let language = use_language();
    let listed = use_stored((), |profile, ()| challenges::list(profile));
    let (newest, older) = listed.split_at(listed.len().min(SHOWN));

    html! {
        <section class="card challenges">
            <div class="drawing" aria-hidden="true"><b class="slate" translate="no">{ "DBDH FNGP" }</b></div>
            <h2>{ language.challenges() }</h2>
            <p>{ language.challenge_pitch() }</p>
            <Join />
            if !newest.is_empty() {
                <ul>{ for newest.iter().map(|listed| item(language, listed)) }</ul>
            }
            if !older.is_empty() {
                <details class="folded">
                    <summary>{ language.older_challenges(older.len()) }</summary>
                    <ul>{ for older.iter().map(|listed| item(language, listed)) }</ul>
                </details>
            }
            <a class="button" href={Route::NewChallenge}>{ language.challenge_someone() }</a>
        </section>
    }
}

#[component]
fn Join() -> Html {
    let (language, visit, field) = (use_language(), use_visit(), use_node_ref());
    let is_refused = use_state_eq(|| false);
    let refuse = {
        let is_refused = is_refused.setter();
        Callback::from(move |cause: Option<CodeError>| {
            is_refused.set(cause.is_some());
            visit.notify.emit(cause.map(Notice::Code));
        })
    };
    let oninput = refuse.reform(|_| None);
    let onsubmit = {
        let field = field.clone();
        move |()| match Route::of_code_or_link(&text_of(&field)) {
            Ok(route) => location::go_to(&route.to_string()),
            Err(cause) => refuse.emit(Some(cause)),
        }
    };

    html! {
        <Form submit={language.join()} {onsubmit}>
            <label class="field">
                { language.join_label() }
                <input
                    ref={field}
                    id="join"
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    data-testid="join"
                    aria-invalid={is_refused.then_some("true")}
                    {oninput}
                />
            </label>
        </Form>
    }
}

/// The title leads a player to their game, and whoever set it to the class.
fn item(language: Language, Listed { invitation, has_class, .. }: &Listed) -> Html {
    let (play, class) = (Route::Challenge(invitation.clone()), Route::Class(invitation.clone()));
    let (first, second, label) = if *has_class {
        (class, play, language.play())
    } else {
        (play, class, language.class_page())
    };
    html! {
        <li>
            <a href={first}>
                <bdi>{ language.invitation(invitation) }</bdi>
                <small>{ language.challenge_summary(invitation.challenge) }</small>
                <small>{ invitation.challenge.code_in_groups().join(" ").to_ascii_uppercase() }</small>
            </a>
            <a class="button" href={second}>{ label }</a>
        </li>
    }
}
