//! A challenge's first step: who is playing.

use yew::prelude::*;

use crate::{
    challenge::Invitation,
    games::Stage,
    profile::{
        Profile,
        players::{WhoseGames, add_player, change_player, play_as, rename_player},
    },
    rules::{Name, NameError},
    ui::{
        components::{Button, Dialog, Form, text_of},
        focus,
        hooks::{use_history, use_language, use_profile},
        pages::game::GameFrame,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
    /// Called once the current player is the one who is to play.
    pub(super) ondone: Callback<()>,
}

/// Why a name that was typed has not been taken yet.
#[derive(Clone, PartialEq)]
enum Obstacle {
    Refused(NameError),
    Unclaimed(Name, WhoseGames),
}

#[component]
pub(super) fn NameStep(Props { invitation, ondone }: &Props) -> Html {
    let (language, profile, field) = (use_language(), use_profile(), use_node_ref());
    let players = use_history((), |history, ()| {
        let all = history.players.sorted().into_iter();
        Vec::from_iter(
            all.filter(|player| !player.is_imported && !player.name.is_anonymous()).cloned(),
        )
    });
    let obstacle = use_state_eq(|| None::<Obstacle>);
    let settle = {
        let (obstacle, ondone) = (obstacle.setter(), ondone.clone());
        Callback::from(move |outcome: Result<(), Obstacle>| match outcome {
            Ok(()) => ondone.emit(()),
            Err(cause) => {
                obstacle.set(Some(cause));
                focus::to_page();
            }
        })
    };
    let onsubmit = {
        let (profile, field) = (profile.clone(), field.clone());
        settle.reform(move |()| {
            let name =
                Name::typed(&text_of(&field), &*profile.alphabet).map_err(Obstacle::Refused)?;
            play_as(&profile, name.clone()).map_err(|whose| Obstacle::Unclaimed(name, whose))
        })
    };
    let answer = |name: &Name, give: fn(&Profile, Name) -> Result<(), NameError>| {
        let (profile, name) = (profile.clone(), name.clone());
        settle.reform(move |()| give(&profile, name.clone()).map_err(Obstacle::Refused))
    };
    let choose = |id| {
        let profile = profile.clone();
        ondone.reform(move |_| change_player(&profile, id))
    };
    let dismiss = {
        let obstacle = obstacle.setter();
        Callback::from(move |()| obstacle.set(None))
    };
    let refusal = if let Some(Obstacle::Refused(error)) = *obstacle { Some(error) } else { None };

    html! {
        <GameFrame stage={Stage::Setup}>
            <div class="sheet name-step">
                <h1 data-varies=""><bdi>{ language.invitation(invitation) }</bdi></h1>
                <small data-varies="">{ language.challenge_summary(invitation.challenge) }</small>
                <Form submit={language.start()} {onsubmit}>
                    <label class="field">
                        { language.pupil_name() }
                        <input
                            ref={field}
                            id="player"
                            type="text"
                            dir="auto"
                            autocomplete="off"
                            autocapitalize="words"
                            spellcheck="false"
                            enterkeyhint="go"
                            data-testid="player"
                            data-focus=""
                            aria-invalid={refusal.map(|_| "true")}
                            oninput={dismiss.reform(drop)}
                        />
                    </label>
                    <p class="announcement" role="status">{ refusal.map(|error| language.refusal(error.into())) }</p>
                </Form>
                if !players.is_empty() {
                    <p>{ language.or_your_name() }</p>
                    <div class="actions">
                        for player in players.iter() {
                            <button
                                type="button"
                                class="button"
                                translate="no"
                                data-testid="player-row"
                                data-name={player.name.as_str().to_owned()}
                                onclick={choose(player.id)}
                            >
                                <bdi>{ player.name.as_str() }</bdi>
                            </button>
                        }
                    </div>
                }
            </div>
            if let Some(Obstacle::Unclaimed(name, WhoseGames { games })) = &*obstacle {
                <Dialog title={if *games == 0 { language.whose_program() } else { language.whose_games() }} onclose={&dismiss}>
                    <p>{ if *games == 0 { language.program_with_no_name() } else { language.games_with_no_name(*games) } }</p>
                    <div class="actions">
                        <Button label={language.not_my_games()} onpress={answer(name, add_player)} />
                        <Button label={language.my_games()} test_id="confirm" onpress={answer(name, rename_player)} />
                    </div>
                </Dialog>
            }
        </GameFrame>
    }
}
