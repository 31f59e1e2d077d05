//! « C'est moi » and « Séparer », each with the question that it asks first.

use yew::prelude::*;

use super::outcome::{report, report_answer, restoring};
use crate::{
    profile::{
        PlayerId,
        players::{
            claim::{self, JoinQuestion, SeparationQuestion},
            is_unused,
        },
    },
    text::isolated,
    ui::{
        components::{Button, Look, Question},
        hooks::{Notice, use_app_context, use_history, use_language, use_player, use_stored},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) player: PlayerId,
}

/// Offers to join `player` to the current player. It offers nothing if they are the same.
#[component]
pub(crate) fn Claim(&Props { player }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let is_current = use_player().ids().contains(&player);
    let label = use_history(player, |history, &player| history.players.label(player));
    let is_unused = *use_stored((), |profile, ()| is_unused(profile));
    // The question stays as it was asked, even if another tab changes player.
    let asked = use_state(|| None::<JoinQuestion>);
    let set_asked = Callback::from(asked.setter());

    let onclaim = {
        let context = context.clone();
        let set_asked = set_asked.clone();
        move |()| match claim::question_before_claim(&context.profile, player) {
            Ok(Some(question)) => set_asked.emit(Some(question)),
            Ok(None) => {
                claim::claim(&context.profile, player);
                report(&context, Notice::Joined);
            }
            Err(_) => report(&context, Notice::NameTaken),
        }
    };
    let onagree = |question: &JoinQuestion| {
        let context = context.clone();
        let question = question.clone();
        set_asked.reform(move |()| {
            report_answer(&context, claim::join(&context.profile, &question), Notice::Joined);
            None
        })
    };
    let look = if is_unused { Look::Main } else { Look::Plain };

    html! {
        <>
            if !is_current {
                <div class="claim">
                    <p>{ language.are_these_your_games(&label.name) }</p>
                    <Button label={language.this_is_me()} {look} test_id="claim" onpress={onclaim} />
                    if label.is_imported && !is_unused {
                        <Button label={language.restore(1)} onpress={restoring(&context, vec![player])} />
                    }
                </div>
            }
            if let Some(question) = &*asked {
                <Question
                    title={language.same_person()}
                    consequence={language.joining_does(question)}
                    agree={language.join_players()}
                    onagree={onagree(question)}
                    oncancel={set_asked.reform(|()| None)}
                />
            }
        </>
    }
}

/// A line for each player who was joined to the current one, with the button that separates them.
#[component]
pub(crate) fn JoinedPlayers() -> Html {
    let language = use_language();
    let context = use_app_context();
    let separations = use_stored((), |profile, ()| claim::separations(profile));
    // The question stays as it was asked, even if another tab changes player.
    let asked = use_state(|| None::<SeparationQuestion>);
    let set_asked = Callback::from(asked.setter());

    let line = |question: &SeparationQuestion| {
        let name = isolated(&language.player(&question.leaving.label));
        let sentence = language.was_joined(&name, question.leaving.belongings);
        let question = question.clone();
        let onpress = set_asked.reform(move |()| Some(question.clone()));
        html! {
            <div class="claim">
                <p>{ sentence }</p>
                <Button label={language.separate_from(&name)} test_id="unjoin" {onpress} />
            </div>
        }
    };
    let onagree = |question: &SeparationQuestion| {
        let context = context.clone();
        let question = question.clone();
        set_asked.reform(move |()| {
            report_answer(
                &context,
                claim::separate(&context.profile, &question),
                Notice::Separated,
            );
            None
        })
    };

    html! {
        <>
            { for separations.iter().map(line) }
            if let Some(question) = &*asked {
                <Question
                    title={language.separate_question()}
                    consequence={language.separating_does(question)}
                    agree={language.separate()}
                    onagree={onagree(question)}
                    oncancel={set_asked.reform(|()| None)}
                />
            }
        </>
    }
}
