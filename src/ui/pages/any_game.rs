//! Each game of the list, as a page to play and as moves to look at.

use yew::prelude::*;

use super::{
    campaign,
    game::{Host, HostProps, Replay},
    mystery, mystery_computer, phone, phone_computer, puzzle,
};
use crate::{
    games::{AnyGame, Kind},
    text::Language,
    ui::components::Later,
};

/// The phone game is the only one in the app's first part.
pub(super) fn page(host: Host) -> Html {
    if host.slot.kind() == Kind::Phone {
        html! { <phone::PhonePage {host} /> }
    } else {
        html! { <Later><AnyGamePage {host} /></Later> }
    }
}

#[component]
pub(super) fn AnyGamePage(HostProps { host }: &HostProps) -> Html {
    let host = host.clone();
    match host.slot.kind() {
        Kind::Phone => html! { <phone::PhonePage {host} /> },
        Kind::Mystery => html! { <mystery::MysteryPage {host} /> },
        Kind::Campaign => html! { <campaign::CampaignPage {host} /> },
        Kind::Puzzle => html! { <puzzle::PuzzlePage {host} /> },
        Kind::PhoneComputer => html! { <phone_computer::PhoneComputerPage {host} /> },
        Kind::MysteryComputer => html! { <mystery_computer::MysteryComputerPage {host} /> },
    }
}

/// A game of several rounds shows one `round` at a time.
pub(super) fn replay(language: Language, game: &AnyGame, round: &UseStateHandle<usize>) -> Replay {
    match game {
        AnyGame::Phone(played) => phone::replay(&played.game),
        AnyGame::Mystery(game) => mystery::replay(language, game),
        AnyGame::Campaign(run) => campaign::replay(language, run.current(), round),
        AnyGame::Puzzle(played) => puzzle::replay(language, &played.game),
        // They are never on record.
        AnyGame::PhoneComputer(_) | AnyGame::MysteryComputer(_) => Replay::default(),
    }
}
