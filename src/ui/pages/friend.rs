//! A friend's number: their result, the game, then both boards.

use yew::prelude::*;

use super::{any_game, game::Host, phone::on_to_a_drawn_number};
use crate::{
    challenge::FriendLink,
    profile::saves::{Slot, friends},
    ui::{
        components::Look,
        hooks::{use_language, use_player, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) link: FriendLink,
}

#[component]
pub(super) fn FriendPage(Props { link }: &Props) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let next = on_to_a_drawn_number(language, profile.clone(), Look::Plain);
    use_effect_with((link.clone(), player.id), move |(link, _)| friends::accept(&profile, link));
    any_game::page(Host { next: Some(next), ..Slot::Friend(link.number).into() })
}
