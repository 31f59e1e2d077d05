//! Sending the number just played to a friend.

use yew::prelude::*;

use crate::{
    challenge::Challenge,
    games::phone::ChosenNumber,
    profile::Id,
    rules::phone::Game,
    ui::{
        components::Button,
        hooks::{Visit, use_language, use_sending, use_visit},
        route::Route,
    },
};

/// The link that lets someone play the number of `game`. A shared result ends with it too.
pub(super) fn link(visit: &Visit, game: &Game) -> String {
    visit.link_to(Route::Challenge(Challenge::from(ChosenNumber::of(game)).into()))
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) id: Option<Id>,
    pub(super) game: Game,
}

/// A button to stand among others, and the link that it makes below them.
#[component]
pub(super) fn ChallengeAFriend(Props { game, .. }: &Props) -> Html {
    let (language, link, (send, sent)) = (use_language(), link(&use_visit(), game), use_sending());
    let shows_link = use_state(|| false);
    let show_link = shows_link.setter();
    html! {
        <>
            <Button label={language.challenge_someone()} hook="challenge" onpress={move |()| show_link.set(true)} />
            <p class="unseen" role="status">{ shows_link.then(|| language.link_ready()) }</p>
            if *shows_link {
                <div class="sharing">
                    <p class="address" data-testid="challenge-link" data-value={link.clone()}>{ &link }</p>
                    <Button label={language.send_link()} onpress={send.reform(move |()| link.clone())} />
                    { sent }
                </div>
            }
        </>
    }
}
