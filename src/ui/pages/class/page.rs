//! The page of a challenge's class.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    blackboard::Blackboard, collect::Collect, gate::Gate, list::ListForm, results::Results,
    secrets::Secrets,
};
use crate::{
    browser::location,
    challenge::{Dealing, Invitation},
    profile::{
        backup::Scope,
        challenges::{self, class},
    },
    ui::{
        challenge_tab,
        components::{Button, Look, Question},
        focus,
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
    let language = use_language();
    let profile = use_profile();
    let export = use_export();
    let challenge = props.invitation.challenge;
    let invitation = (*use_stored(props.invitation.clone(), challenges::with_stored_title)).clone();
    let table = use_stored(challenge, |profile, &challenge| {
        challenges::is_teacher(profile, challenge)
            .then(|| Rc::new(class::table(profile, challenge)))
    });
    let is_asking = use_state(|| false);
    // « Je suis le professeur » replaces the page without changing its address.
    use_effect_with(table.is_some(), |_| focus::to_page());
    let Some(table) = &*table else {
        return html! { <Gate {invitation} /> };
    };
    let set_asking = |asks| {
        let is_asking = is_asking.setter();
        move |()| is_asking.set(asks)
    };
    let close_question = set_asking(false);
    let onremove = move |()| {
        close_question(());
        class::remove(&profile, challenge);
        challenge_tab::ask_name_again(challenge);
        location::replace(&Route::NewChallenge.to_string());
    };
    let has_results = !table.rows.is_empty() || !table.list.is_empty();

    html! {
        <div class={classes!("class", has_results.then_some("has-results"))}>
            <Blackboard invitation={invitation.clone()} />
            if has_results {
                <Results {invitation} table={table.clone()} />
            }
            <div class="halves">
                <Collect {challenge} />
                <div class="class-settings">
                    <ListForm {challenge} list={table.list.clone()} />
                    if challenge.dealing() == Dealing::SameForAll {
                        <Secrets {challenge} />
                    }
                    <Button label={language.remove_challenge()} look={Look::Danger} onpress={set_asking(true)} />
                </div>
            </div>
            if *is_asking {
                <Question
                    title={language.remove_challenge_question()}
                    consequence={language.remove_challenge_consequence()}
                    agree={language.delete()}
                    onagree={onremove}
                    oncancel={set_asking(false)}
                >
                    <Button label={language.export()} onpress={export.reform(move |()| Scope::Class(challenge))} />
                </Question>
            }
        </div>
    }
}
