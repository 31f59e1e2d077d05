//! A challenge's first step: who is playing.

use yew::prelude::*;

use crate::{
    challenge::{Challenge, Invitation},
    games::Stage,
    profile::{
        PlayerId, Profile, challenges,
        players::{WhoseGames, add_player, change_player, name_player, play_as},
    },
    rules::{Name, NameError},
    text::isolated,
    ui::{
        components::{Button, Dialog, Form, Later, text_of},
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

/// Why the pupil cannot play yet.
#[derive(Clone, PartialEq)]
enum Obstacle {
    Refused(NameError),
    Question(Question),
}

#[derive(Clone, PartialEq)]
enum Question {
    /// The name is new, and the nameless player has games that may be this pupil's.
    WhoseGames(Name, WhoseGames),
    /// That player has played this challenge. A namesake must not get their game.
    IsThatYou { player: PlayerId, name: Name, was_typed: bool },
}

#[component]
pub(super) fn NameStep(Props { invitation, ondone }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let field = use_node_ref();
    let challenge = invitation.challenge;
    let players = use_history((), |history, ()| {
        let mut players = history.players.sorted();
        players.retain(|player| !player.is_imported && !player.name.is_anonymous());
        players.into_iter().map(|player| (player.id, player.name.clone())).collect::<Vec<_>>()
    });
    let obstacle = use_state_eq(|| None::<Obstacle>);
    let refusal = if let Some(Obstacle::Refused(error)) = *obstacle { Some(error) } else { None };
    use_effect_with(refusal, |refusal| {
        if refusal.is_some() {
            focus::to_page();
        }
    });
    let onoutcome = {
        let obstacle = obstacle.setter();
        let ondone = ondone.clone();
        Callback::from(move |outcome: Result<(), Obstacle>| match outcome {
            Ok(()) => ondone.emit(()),
            Err(cause) => {
                obstacle.set(Some(cause));
                focus::to_page();
            }
        })
    };
    let onsubmit = {
        let profile = profile.clone();
        let field = field.clone();
        onoutcome.reform(move |()| play_under(&profile, challenge, &text_of(&field)))
    };
    let onchoose = |player: PlayerId, name: &Name| {
        let profile = profile.clone();
        let name = name.clone();
        onoutcome.reform(move |_| play_as_known(&profile, challenge, player, name.clone(), false))
    };
    let ondismiss = {
        let obstacle = obstacle.setter();
        Callback::from(move |()| obstacle.set(None))
    };
    let message = refusal.map(|error| match error {
        NameError::Taken => language.name_is_a_classmates(),
        error => language.refusal(error.into()),
    });

    html! {
        <GameFrame stage={Stage::Setup}>
            <div class="sheet name-step">
                <h1 data-varies=""><bdi>{ language.invitation(invitation) }</bdi></h1>
                <small data-varies="">{ language.challenge_summary(challenge) }</small>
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
                            oninput={ondismiss.reform(drop)}
                        />
                    </label>
                    <p class="announcement" role="status">{ message }</p>
                </Form>
                if !players.is_empty() {
                    <p>{ language.or_your_name() }</p>
                    <div class="actions">
                        for (player, name) in players.iter() {
                            <button
                                type="button"
                                class="button"
                                translate="no"
                                data-testid="player-row"
                                data-name={name.as_str().to_owned()}
                                onclick={onchoose(*player, name)}
                            >
                                <bdi>{ name.as_str() }</bdi>
                            </button>
                        }
                    </div>
                }
            </div>
            if let Some(Obstacle::Question(question)) = (*obstacle).clone() {
                <Later><NameQuestion {question} {onoutcome} {ondismiss} /></Later>
            }
        </GameFrame>
    }
}

/// Changes to the player whose name was `typed`, or makes that player.
fn play_under(profile: &Profile, challenge: Challenge, typed: &str) -> Result<(), Obstacle> {
    let name = Name::typed(typed, &*profile.alphabet).map_err(Obstacle::Refused)?;
    if let Some(player) = challenges::player_meant_by(profile, &name) {
        return play_as_known(profile, challenge, player.id, player.name, true);
    }
    play_as(profile, name.clone())
        .map_err(|whose| Obstacle::Question(Question::WhoseGames(name, whose)))
}

fn play_as_known(
    profile: &Profile,
    challenge: Challenge,
    player: PlayerId,
    name: Name,
    was_typed: bool,
) -> Result<(), Obstacle> {
    if challenges::has_played(profile, challenge, player) {
        return Err(Obstacle::Question(Question::IsThatYou { player, name, was_typed }));
    }
    change_player(profile, player);
    Ok(())
}

#[derive(PartialEq, Properties)]
pub(crate) struct QuestionProps {
    question: Question,
    onoutcome: Callback<Result<(), Obstacle>>,
    ondismiss: Callback<()>,
}

/// The first button takes the focus, and is the one that gives the pupil nobody else's games. A
/// second press on Enter therefore does no harm.
#[component]
pub(crate) fn NameQuestion(
    QuestionProps { question, onoutcome, ondismiss }: &QuestionProps,
) -> Html {
    let language = use_language();
    let profile = use_profile();
    match question {
        Question::WhoseGames(name, WhoseGames { nameless, games }) => {
            let answer = |named_player: Option<PlayerId>| {
                let profile = profile.clone();
                let name = name.clone();
                onoutcome.reform(move |()| {
                    let named = match named_player {
                        Some(id) => name_player(&profile, id, name.clone()),
                        None => add_player(&profile, name.clone()),
                    };
                    named.map_err(Obstacle::Refused)
                })
            };
            // A player who has no game is asked about because of their program.
            let (title, explanation) = if *games == 0 {
                (language.whose_program(), language.program_with_no_name())
            } else {
                (language.whose_games(), language.games_with_no_name(*games))
            };
            html! {
                <Dialog {title} onclose={ondismiss}>
                    <p>{ explanation }</p>
                    <div class="actions">
                        <Button label={language.not_my_games()} onpress={answer(None)} />
                        <Button label={language.my_games()} test_id="confirm" onpress={answer(Some(*nameless))} />
                    </div>
                </Dialog>
            }
        }
        &Question::IsThatYou { player, ref name, was_typed } => {
            let name = isolated(name.as_str());
            let onyes = onoutcome.reform(move |()| {
                change_player(&profile, player);
                Ok(())
            });
            let onno = if was_typed {
                onoutcome.reform(|()| Err(Obstacle::Refused(NameError::Taken)))
            } else {
                ondismiss.clone()
            };
            html! {
                <Dialog title={language.is_that_you(&name)} onclose={ondismiss}>
                    <p>{ language.has_played_here(&name) }</p>
                    <div class="actions">
                        <Button label={language.that_is_not_me()} onpress={onno} />
                        <Button label={language.that_is_me()} test_id="confirm" onpress={onyes} />
                    </div>
                </Dialog>
            }
        }
    }
}
