//! Challenges, listed by title.

use yew::prelude::*;

use crate::{
    challenge::Invitation,
    profile::challenges,
    text::Language,
    ui::{
        components::fold,
        hooks::{use_language, use_stored},
        route::Route,
    },
};

/// So many challenges are listed, and older ones are folded away.
const SHOWN: usize = 3;

/// The current player's own challenges.
#[component]
pub(crate) fn Played() -> Html {
    let language = use_language();
    let played = use_stored((), |profile, ()| challenges::played(profile));
    list(language, &played, Route::Challenge)
}

/// A link to the `page` of each of `challenges`, if there are any.
pub(super) fn list(
    language: Language,
    challenges: &[Invitation],
    page: fn(Invitation) -> Route,
) -> Html {
    let (newest, older) = challenges.split_at(challenges.len().min(SHOWN));
    let links = |challenges: &[Invitation]| {
        html! {
            <ul>
                for invitation in challenges {
                    <li>
                        <a href={page(invitation.clone())}>
                            <bdi>{ language.invitation(invitation) }</bdi>
                            <small>{ language.challenge_summary(invitation.challenge) }</small>
                            <small translate="no">{ invitation.challenge.code_as_shown() }</small>
                        </a>
                    </li>
                }
            </ul>
        }
    };

    html! {
        if !newest.is_empty() {
            <section class="challenges">
                <h2>{ language.your_challenges() }</h2>
                { links(newest) }
                if !older.is_empty() {
                    { fold(language.older_challenges(older.len()), links(older)) }
                }
            </section>
        }
    }
}
