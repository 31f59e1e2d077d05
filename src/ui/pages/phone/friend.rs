//! Sending the number just played to a friend.

use yew::prelude::*;

use crate::{
    challenge::SentNumber,
    rules::phone::Game,
    ui::{
        components::{Button, Look},
        hooks::{use_app_context, use_language, use_player, use_sending},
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

/// The button, and below its row of buttons the link that it has made.
#[component]
pub(crate) fn SendToAFriend(&Props { number, ref game, is_reply }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let player = use_player();
    let (send, sent) = use_sending();
    let sent_link = use_state(|| None);
    // A copy of the site that runs from a disk has no address to link to.
    if context.address.is_none() {
        return Html::default();
    }
    let link = context.link_to(Route::Friend(number.sent_by(player.name.clone(), game.clone())));
    let (label, look) = if is_reply {
        (language.reply(), Look::Main)
    } else {
        (language.challenge_a_friend(), Look::Plain)
    };
    let onpress = {
        let sent_link = sent_link.setter();
        let link = link.clone();
        send.reform(move |()| {
            sent_link.set(Some(link.clone()));
            link.clone()
        })
    };
    let shows_link = sent_link.is_some();
    // The link holds the player's name. If they have changed it since, the new link was never sent.
    let is_outdated = sent_link.as_ref().is_some_and(|sent| *sent != link);
    html! {
        <>
            <Button label={label.clone()} {look} test_id="challenge" {onpress} />
            <div class="sharing" data-testid={shows_link.then_some("challenge-link")} data-value={shows_link.then(|| link.clone())}>
                if is_outdated {
                    <p role="status">{ language.send_it_again(&label) }</p>
                } else {
                    { sent }
                }
                if shows_link {
                    <p class="address">{ link }</p>
                    if player.name.is_anonymous() {
                        <PlayersLink label={language.sign_link()} />
                    }
                }
            </div>
        </>
    }
}
