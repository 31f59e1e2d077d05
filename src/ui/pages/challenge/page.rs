//! The page on which a challenge is played: each game's own page, one round after another.

use std::rc::Rc;

use yew::prelude::*;

use super::hand_in::HandInPanel;
use crate::{
    challenge::{Challenge, Invitation, Settings},
    games::{self, Game, Overview, Playable, Slot, Step},
    profile::{Profile, challenges, preferences::wants_pencil},
    rules::puzzle,
    ui::{
        components::{Button, Extras, Look, PlayerField},
        hooks::{GameHandle, use_game, use_invitation, use_language, use_profile, use_stored},
        pages::{
            campaign::CampaignGame,
            mystery::MysteryGame,
            phone::{PhoneGameView, on_to_a_drawn_number},
            puzzle::PuzzleGameView,
        },
        players::NextPlayer,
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
    let games =
        use_stored("", challenge, |profile, &challenge| challenges::games(profile, challenge));
    // The games that were handed in: one more move takes their link off the page.
    let handed_in = use_state(|| None);

    let index = games.len().saturating_sub(1);
    let is_last = index + 1 == challenge.games();
    let is_begun = games.iter().any(|game| game.is_begun());
    let is_finished = is_last && games.last().is_some_and(|game| game.is_over());
    let onhandin = {
        let (handed_in, games) = (handed_in.setter(), games.clone());
        Callback::from(move |()| handed_in.set(Some(games.clone())))
    };
    let way_on = if is_last {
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
    let lead = html! {
        if !is_begun {
            <div class="early-name"><PlayerField /></div>
        } else if is_finished {
            <NextPlayer />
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
    let extras = Extras {
        title: Some(language.round_heading(&invitation, index)),
        lead,
        way_on: Some(way_on),
        aside,
    };

    let round = RoundProps { challenge, index, extras };
    match challenge.settings() {
        Settings::Phone(_) => html! { <PhoneRound ..round /> },
        Settings::Mystery(_) => html! { <MysteryRound ..round /> },
        Settings::Campaign(_) => html! { <CampaignRound ..round /> },
        Settings::Puzzles { .. } => html! { <PuzzleRound ..round /> },
    }
}

#[derive(PartialEq, Properties)]
struct RoundProps {
    challenge: Challenge,
    index: usize,
    extras: Extras,
}

#[component]
fn PhoneRound(round: &RoundProps) -> Html {
    let start =
        |profile: &_| games::phone::Start { given: None, wants_pencil: wants_pencil(profile) };
    let state = use_round::<games::phone::State, _>(round, start);
    html! { <PhoneGameView {state} extras={round.extras.clone()} /> }
}

#[component]
fn MysteryRound(round: &RoundProps) -> Html {
    let state = use_round::<games::mystery::State, _>(round, |_| ());
    html! { <MysteryGame {state} extras={round.extras.clone()} /> }
}

#[component]
fn CampaignRound(round: &RoundProps) -> Html {
    let state = use_round::<games::campaign::State, _>(round, |_| ());
    html! { <CampaignGame {state} extras={round.extras.clone()} /> }
}

#[component]
fn PuzzleRound(round: &RoundProps) -> Html {
    let language = use_language();
    // A page that is handed its puzzle makes no use of an id.
    let state = use_round::<games::puzzle::State, _>(round, |_| puzzle::Id::FIRST);
    let mut extras = round.extras.clone();
    // A puzzle has no limit of tries: one that is too hard must not bar the way to the next.
    if state.game().is_some_and(|game| game.is_resumable()) {
        let onpress = state.on(Step::NewGame.into());
        extras.aside = html! {
            <>
                { extras.aside }
                <section class="panel"><Button label={language.give_up_round()} {onpress} /></section>
            </>
        };
    }
    html! { <PuzzleGameView {state} {extras} /> }
}

/// The state of a game's own page, on the current player's game in `round`.
#[hook]
fn use_round<Page, F>(round: &RoundProps, start: F) -> GameHandle<Page>
where
    Page: Playable<Game: Into<Game> + TryFrom<Game>>,
    F: FnOnce(&Profile) -> Page::Start,
{
    let RoundProps { challenge, index, .. } = *round;
    let held = use_game::<games::challenge::State<Page>, _>(
        Slot::Challenge(challenge, index),
        |profile| games::challenge::Start { challenge, index, page: start(profile) },
    );
    GameHandle { state: Rc::new(held.page.clone()), id: None, dispatch: held.dispatch }
}
