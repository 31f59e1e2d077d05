//! The page on which a challenge is played: each game's own page, one round after another.

use yew::prelude::*;

use super::hand_in::HandInPanel;
use crate::{
    challenge::Invitation,
    games::Kind,
    profile::{challenges, saves::Slot},
    ui::{
        components::{Button, Look, PlayerField},
        hooks::{use_invitation, use_language, use_profile, use_stored},
        pages::{any_game, game::Host, phone::on_to_a_drawn_number},
        players::PlayersLink,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) invitation: Invitation,
}

#[component]
pub(crate) fn ChallengePage(props: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let invitation = use_invitation(&props.invitation, false);
    let challenge = invitation.challenge;
    let games = use_stored(challenge, |profile, &challenge| challenges::games(profile, challenge));
    // The games that were handed in: one more move takes their link off the page.
    let handed_in = use_state(|| None);

    let index = games.len().saturating_sub(1);
    let is_last = index + 1 == challenge.games();
    let is_begun = games
        .iter()
        .any(|game| game.has_a_guess() || game.is_resumable() && game.kind() == Kind::Puzzle);
    let is_finished = is_last && games.last().is_some_and(|game| game.is_over());
    let onhandin = {
        let (handed_in, games) = (handed_in.setter(), games.clone());
        Callback::from(move |()| handed_in.set(Some(games.clone())))
    };
    let next = if is_last {
        html! {
            <>
                <Button label={language.hand_in()} look={Look::Main} hook="hand-in" onpress={&onhandin} />
                { on_to_a_drawn_number(language, profile, Look::Plain) }
            </>
        }
    } else {
        let onpress = move |()| challenges::open_game(&profile, challenge, index + 1);
        html! { <Button label={language.next_round()} look={Look::Main} hook="next-round" {onpress} /> }
    };
    // The name is asked for above the board: given after the result, it would come too late.
    let status = html! {
        if !is_begun {
            <div class="early-name"><PlayerField /></div>
        } else if is_finished {
            <PlayersLink label={language.next_player()} />
        }
    };
    let aside = html! {
        <>
            if handed_in.as_ref() == Some(&games) {
                <HandInPanel invitation={invitation.clone()} {is_finished} />
            }
            if is_begun {
                <section class="panel">
                    <h2>{ language.who_plays() }</h2>
                    <PlayerField />
                    if !is_finished {
                        <Button label={language.hand_in_early()} hook="hand-in" onpress={onhandin} />
                    }
                </section>
            }
        </>
    };
    let title = Some(language.round_heading(&invitation, index));
    any_game::page(Host {
        title,
        status,
        next: Some(next),
        aside,
        ..Slot::Challenge(challenge, index).into()
    })
}
