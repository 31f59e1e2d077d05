//! The duels that this browser has seen of one number, each with a link to its two boards.

use yew::prelude::*;

use crate::{
    challenge::{FriendLink, Rival, SentNumber},
    profile::saves::friends,
    text::Language,
    ui::{
        hooks::{use_language, use_stored},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: SentNumber,
    /// The friend whose duel is on the page already.
    #[prop_or_default]
    pub(super) shown: Option<Rival>,
}

#[component]
pub(super) fn Duels(Props { number, shown }: &Props) -> Html {
    let language = use_language();
    let rivals = use_stored(*number, |profile, &number| friends::rivals(profile, number));
    let others = Vec::from_iter(rivals.iter().filter(|&rival| Some(&**rival) != shown.as_ref()));
    html! {
        if !others.is_empty() {
            <section class="duels">
                <h2>{ language.duels() }</h2>
                for rival in others {
                    <a href={Route::Friend(FriendLink { number: *number, rival: Some(rival.clone()) })}>
                        { how_they_did(language, rival) }
                    </a>
                }
            </section>
        }
    }
}

pub(super) fn name(language: Language, rival: &Rival) -> Html {
    html! { <bdi translate="no">{ language.friend(&rival.name) }</bdi> }
}

/// "Lina found it in 4 tries".
pub(super) fn how_they_did(language: Language, rival: &Rival) -> Html {
    html! { <>{ name(language, rival) }{ " " }{ language.how_a_friend_did(&rival.game) }</> }
}
