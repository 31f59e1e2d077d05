//! The page on which a challenge is played: the name, then each game's own page, round by round.

use yew::prelude::*;

use super::{
    hand_in::{HandInSheet, summary},
    name::{NameStep, name_is_given},
};
use crate::{
    browser::{page, tab},
    challenge::Invitation,
    games::AnyGame,
    profile::{challenges, saves::Slot},
    ui::{
        components::{Button, Look},
        focus,
        hooks::{use_language, use_player, use_profile, use_stored},
        pages::{any_game, game::Host},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) invitation: Invitation,
}

#[component]
pub(crate) fn ChallengePage(props: &Props) -> Html {
    let (language, profile, player) = (use_language(), use_profile(), use_player());
    let invitation = (*use_stored(props.invitation.clone(), challenges::titled)).clone();
    let challenge = invitation.challenge;
    let games = use_stored(challenge, |profile, &challenge| challenges::games(profile, challenge));
    let redraw = use_force_update();
    // The games that were handed in: one more move takes their link off the page.
    let handed_in = use_state(|| None);

    if !tab::knows(&name_is_given(challenge)) || player.name.is_anonymous() {
        let opened = invitation.clone();
        let ondone = move |()| {
            challenges::remember(&profile, &opened);
            tab::note(&name_is_given(challenge));
            handed_in.set(None);
        };
        return html! { <NameStep {invitation} {ondone} /> };
    }

    let index = games.len().saturating_sub(1);
    let is_last = index + 1 == challenge.games();
    let is_begun = games.iter().any(|game| game.is_resumable() || game.is_over());
    let is_finished = is_last && games.last().is_some_and(AnyGame::is_over);
    let onhandin = {
        let (handed_in, games) = (handed_in.setter(), games.clone());
        Callback::from(move |()| {
            handed_in.set(Some(games.clone()));
            focus::into_view(".hand-in");
        })
    };
    let onnextpupil = Callback::from(move |()| {
        tab::forget(&name_is_given(challenge));
        redraw.force_update();
    });
    let next = if is_last {
        html! {
            <>
                { summary(language, &player.name, challenge, &games) }
                <Button label={language.hand_in()} look={Look::Main} test_id="hand-in" onpress={&onhandin} />
            </>
        }
    } else {
        let onpress = move |()| challenges::open_game(&profile, challenge, index + 1);
        html! { <Button label={language.next_round()} look={Look::Main} test_id="next-round" {onpress} /> }
    };
    let status = html! {
        <div class="progress">
            <b>{ (challenge.games() > 1).then(|| language.round_of(index + 1, challenge.games())) }</b>
            if is_finished {
                <button type="button" onclick={onnextpupil.reform(drop)}>{ language.next_pupil() }</button>
            } else if is_begun {
                <button type="button" data-testid="hand-in" onclick={onhandin.reform(drop)}>{ language.hand_in_early() }</button>
            }
        </div>
    };
    let is_handed_in = handed_in.as_ref() == Some(&games);
    let onplayon = Callback::from(move |()| {
        handed_in.set(None);
        focus::to(".game [data-focus]");
        page::scroll_to_top();
    });
    let title = Some(language.invitation(&invitation));
    let slot = Slot::Challenge(challenge, index);

    html! {
        <>
            if is_handed_in {
                <HandInSheet {invitation} {is_finished} onleave={if is_finished { onnextpupil } else { onplayon }} />
            }
            { any_game::page(Host { title, status, next: Some(next), ..slot.into() }) }
        </>
    }
}
