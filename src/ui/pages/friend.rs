//! A friend's number: how they did, the game, then both boards.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{
    any_game,
    game::Host,
    phone::{PlayedRow, SendToAFriend, on_to_a_drawn_number},
};
use crate::{
    challenge::{FriendLink, Rival},
    profile::saves::{Slot, friends},
    rules::phone::Game,
    text::Language,
    ui::{
        components::Look,
        hooks::{use_language, use_player, use_profile, use_stored},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) link: FriendLink,
}

#[component]
pub(super) fn FriendPage(Props { link }: &Props) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let number = link.number;
    let (rival, result) = &*use_stored(link.clone(), |profile, link| {
        (friends::rival(profile, link), friends::result(profile, link.number))
    });
    let is_sender = result.as_ref().is_some_and(|&(_, is_first)| is_first);
    let next = html! {
        <>
            if let Some((game, _)) = result {
                <SendToAFriend {number} game={game.clone()} is_reply={!is_sender} />
            }
            { on_to_a_drawn_number(language, profile.clone(), if is_sender { Look::Main } else { Look::Plain }) }
        </>
    };
    use_effect_with((link.clone(), player.id), move |(link, _)| friends::accept(&profile, link));

    let mut host = Host { next: Some(next), ..Slot::Friend(number).into() };
    if let Some(rival) = rival {
        host.status = how_they_did(language, rival);
        if let Some((game, _)) = result {
            host.beside = Some(their_board(language, rival));
            // A sender who opens their own link has no one to beat.
            if !(is_sender && rival.game == *game) {
                host.result = verdict(language, rival, game);
            }
        }
    }
    any_game::page(host)
}

fn name(language: Language, rival: &Rival) -> Html {
    html! { <bdi translate="no">{ language.friend(&rival.name) }</bdi> }
}

fn how_they_did(language: Language, rival: &Rival) -> Html {
    html! {
        <p class="rival" data-testid="rival" data-name={rival.name.as_str().to_owned()} data-guesses={rival.game.tries_used().to_string()}>
            { name(language, rival) }{ " " }{ language.how_a_friend_did(&rival.game) }
        </p>
    }
}

/// It follows the player's own rows, and has the headings of both.
fn their_board(language: Language, rival: &Rival) -> Html {
    html! {
        <>
            <b aria-hidden="true">{ language.you() }</b>
            <b>{ name(language, rival) }</b>
            <div class="rows">
                for row in rival.game.rows() {
                    <PlayedRow {row} test_id="rival-row" />
                }
            </div>
        </>
    }
}

fn verdict(language: Language, rival: &Rival, game: &Game) -> Html {
    let words = match rival.against(game) {
        Ordering::Less => language.you_win().into(),
        Ordering::Equal => language.friends_tie().into(),
        Ordering::Greater => {
            html! { <>{ name(language, rival) }{ " " }{ language.friend_wins() }</> }
        }
    };
    html! { <p><b>{ words }</b></p> }
}
