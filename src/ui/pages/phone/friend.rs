//! Sending the number just played to a friend.

use yew::prelude::*;

use crate::{
    challenge::SentNumber,
    rules::phone::Game,
    ui::{
        components::{Button, Look},
        hooks::{use_language, use_player, use_sending, use_visit},
        players::PlayersLink,
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) number: SentNumber,
    pub(crate) game: Game,
    /// Whether it answers a friend's own link.
    #[prop_or_default]
    pub(crate) is_reply: bool,
}

/// A button to stand among others, and the link that it makes below them.
#[component]
pub(crate) fn SendToAFriend(&Props { number, ref game, is_reply }: &Props) -> Html {
    let (language, visit, player) = (use_language(), use_visit(), use_player());
    let ((send, sent), shows_link) = (use_sending(), use_state(|| false));
    if visit.address.is_none() {
        return Html::default();
    }
    let link = visit.link_to(Route::Friend(number.sent_by(player.name.clone(), game.clone())));
    let (label, look) = if is_reply {
        (language.reply(), Look::Main)
    } else {
        (language.challenge_a_friend(), Look::Plain)
    };
    let onpress = {
        let (shows_link, link) = (shows_link.setter(), link.clone());
        send.reform(move |()| {
            shows_link.set(true);
            link.clone()
        })
    };
    html! {
        <>
            <Button {label} {look} hook="challenge" {onpress} />
            <div class="sharing" data-testid={shows_link.then_some("challenge-link")} data-value={shows_link.then(|| link.clone())}>
                { sent }
                if *shows_link {
                    <p class="address">{ link }</p>
                    if player.name.is_anonymous() {
                        <PlayersLink label={language.sign_link()} />
                    }
                }
            </div>
        </>
    }
}
