//! The page of a challenge's class.

use yew::prelude::*;

use super::{
    TeacherGate, blackboard::Blackboard, collect::Collect, results::Results, secrets::Secrets,
};
use crate::{
    browser::location,
    challenge::Invitation,
    profile::{
        backup::Scope,
        challenges::{self, class},
    },
    ui::{
        components::{Button, Look, Question},
        hooks::{use_export, use_language, use_profile, use_stored},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) invitation: Invitation,
}

#[component]
pub(crate) fn ClassPage(props: &Props) -> Html {
    let (language, profile, export) = (use_language(), use_profile(), use_export());
    let (invitation, is_teacher) = (*use_stored(props.invitation.clone(), |profile, opened| {
        (challenges::titled(profile, opened), challenges::is_teacher(profile, opened.challenge))
    }))
    .clone();
    let challenge = invitation.challenge;
    let is_asking = use_state(|| false);
    if !is_teacher {
        return html! { <TeacherGate {invitation} /> };
    }
    let ask = |asks| {
        let is_asking = is_asking.setter();
        move |()| is_asking.set(asks)
    };
    let onremove = move |()| {
        class::remove(&profile, challenge);
        location::replace(&Route::NewChallenge.to_string());
    };

    html! {
        <div class="class">
            <Blackboard invitation={invitation.clone()} />
            <Results {invitation} />
            <div class="halves">
                <Collect {challenge} />
                <section class="panel">
                    <h2>{ language.this_challenge() }</h2>
                    <Secrets {challenge} />
                    <Button label={language.remove_challenge()} look={Look::Danger} onpress={ask(true)} />
                </section>
            </div>
            if *is_asking {
                <Question
                    title={language.remove_challenge_question()}
                    consequence={language.remove_challenge_consequence()}
                    agree={language.delete()}
                    onagree={onremove}
                    oncancel={ask(false)}
                >
                    <Button label={language.export()} onpress={export.reform(|()| Scope::Everyone)} />
                </Question>
            }
        </div>
    }
}
