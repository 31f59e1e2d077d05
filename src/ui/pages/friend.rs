//! A friend's number: how they did, the game, then both boards.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{
    any_game,
    duels::{Duels, how_they_did, name},
    game::Host,
    phone::{PlayedRow, SendToAFriend, on_to_a_drawn_number},
};
use crate::{
    challenge::{FriendLink, Rival},
    profile::saves::{Slot, friends},
    rules::{Status, phone::Game},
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
    let language = use_language();
    let profile = use_profile();
    let player = use_player();
    let number = link.number;
    let rival = use_stored(link.clone(), friends::rival);
    let result = &*use_stored(number, |profile, &number| friends::result(profile, number));
    let is_sender = result.as_ref().is_some_and(|&(_, drew_the_number)| drew_the_number);
    let next = match result {
        // The sender has nobody to reply to, so their main button is a new game.
        Some((game, true)) => html! {
            <>
                { on_to_a_drawn_number(language, profile.clone(), Look::Main) }
                <SendToAFriend {number} game={game.clone()} />
            </>
        },
        Some((game, false)) => html! {
            <>
                <SendToAFriend {number} game={game.clone()} is_reply=true />
                { on_to_a_drawn_number(language, profile.clone(), Look::Plain) }
            </>
        },
        None => Html::default(),
    };
    use_effect_with((link.clone(), player.id), move |(link, _)| friends::accept(&profile, link));

    let title = is_sender.then(|| language.your_duel());
    let mut host = Host { title, next: Some(next), ..Slot::Friend(number).into() };
    if let Some(rival) = &*rival {
        host.status = rivals_result(language, rival);
    } else if is_sender {
        host.status = html! { <p class="rival">{ language.your_own_link() }</p> };
    }
    if let Some((game, _)) = result {
        host.aside = html! { <Duels {number} shown={rival.as_deref().cloned()} /> };
        if let Some(rival) = &*rival {
            host.beside = Some(their_board(language, rival));
            host.result = verdict(language, rival, game);
        }
    }
    any_game::page(host)
}

fn rivals_result(language: Language, rival: &Rival) -> Html {
    html! {
        <p class="rival" data-testid="rival" data-name={rival.name.as_str().to_owned()} data-guesses={rival.game.tries_used().to_string()}>
            { how_they_did(language, rival) }
        </p>
    }
}

/// The rival's rows, which follow the player's own in the page, and the headings of both boards.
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
    let both_found_it = rival.game.status() == Status::Won && game.status() == Status::Won;
    let help_decided = both_found_it && rival.game.used_help() != game.used_help();
    html! {
        <p class="duel-verdict">
            <b>{ words }</b>
            if help_decided {
                { " " }<small>{ language.help_decides() }</small>
            }
        </p>
    }
}
