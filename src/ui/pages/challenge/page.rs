//! The page on which a challenge is played: the name, then each game's own page, round by round.

use yew::prelude::*;

use super::{
    hand_in::{HandInSheet, RoundsPlayed},
    name::NameStep,
};
use crate::{
    browser::page,
    challenge::Invitation,
    games::AnyGame,
    profile::{challenges, saves::Slot},
    ui::{
        challenge_tab::{self, HandInOnScreen},
        components::{Button, Later, Look},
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
    let language = use_language();
    let profile = use_profile();
    let player = use_player();
    let invitation = (*use_stored(props.invitation.clone(), challenges::with_stored_title)).clone();
    let challenge = invitation.challenge;
    let games = use_stored(challenge, |profile, &challenge| challenges::games(profile, challenge));
    // Nothing watches what the tab remembers, so each change to it is followed by this.
    let redraw = use_force_update();
    let redraw = Callback::from(move |()| redraw.force_update());

    if !challenge_tab::is_name_given(challenge) || player.name.is_anonymous() {
        let opened = invitation.clone();
        let ondone = redraw.reform(move |()| {
            challenges::remember(&profile, &opened);
            challenge_tab::note_name_given(challenge);
        });
        return html! { <NameStep {invitation} {ondone} /> };
    }

    let index = games.len().saturating_sub(1);
    let is_last = index + 1 == challenge.games();
    let is_begun = games.iter().any(|game| game.is_resumable() || game.is_over());
    let is_finished = is_last && games.last().is_some_and(AnyGame::is_over);
    let on_screen = HandInOnScreen::of(challenge, player.id, &games);
    let is_handed_in = is_begun && on_screen.is_shown();
    let onhandin = {
        let on_screen = on_screen.clone();
        redraw.reform(move |()| {
            on_screen.show();
            focus::into_view(".hand-in");
        })
    };
    let onplayon = {
        let on_screen = on_screen.clone();
        redraw.reform(move |()| {
            on_screen.hide();
            focus::to(".game [data-focus]");
            page::scroll_to_top();
        })
    };
    let onnextpupil = redraw.reform(move |()| {
        on_screen.hide();
        challenge_tab::ask_name_again(challenge);
        page::scroll_to_top();
    });
    let next = if is_last {
        html! {
            <>
                <Later silent=true><RoundsPlayed name={player.name.clone()} games={games.clone()} /></Later>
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
            if is_finished && !is_handed_in {
                <button type="button" data-testid="next-pupil" onclick={onnextpupil.reform(drop)}>{ language.next_pupil() }</button>
            } else if is_begun && !is_finished {
                <button type="button" data-testid="hand-in" onclick={onhandin.reform(drop)}>{ language.hand_in_early() }</button>
            }
        </div>
    };
    let title = Some(language.invitation(&invitation));
    let slot = Slot::Challenge(challenge, index);

    html! {
        <>
            if is_handed_in {
                <Later><HandInSheet {invitation} {is_finished} {onnextpupil} {onplayon} /></Later>
            }
            { any_game::page(Host { title, status, next: Some(next), ..slot.into() }) }
        </>
    }
}
