//! What stands before the class page in a browser that is not the teacher's, and before a hand-in
//! that is not collected at once.

use yew::prelude::*;

use crate::{
    challenge::Invitation,
    profile::challenges,
    rules::Name,
    ui::{
        challenge_tab,
        components::Button,
        hooks::{use_hidden_names, use_language, use_profile},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
    /// The pupil whose hand-in was opened, if the link is a hand-in.
    #[prop_or_default]
    pub(super) pupil: Option<Name>,
    /// Whether this browser is already the teacher's.
    #[prop_or_default]
    pub(super) is_teacher: bool,
    /// Called when the teacher asks to go on.
    #[prop_or_default]
    pub(super) onenter: Callback<()>,
}

#[component]
pub(super) fn Gate(Props { invitation, pupil, is_teacher, onenter }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let hides_names = use_hidden_names();
    let challenge = invitation.challenge;
    let explanation = match pupil {
        None => language.page_for_the_teacher(),
        Some(name) if hides_names || name.is_anonymous() => language.result_for_the_teacher(),
        Some(name) => language.result_of_pupil_for_the_teacher(name.as_str()),
    };
    let onteach = {
        let invitation = invitation.clone();
        onenter.reform(move |()| challenges::teach(&profile, &invitation))
    };
    let onplay = move |_| challenge_tab::ask_name_again(challenge);

    html! {
        <div class="sheet gate">
            <h1 tabindex="-1" data-focus=""><bdi>{ language.invitation(invitation) }</bdi></h1>
            <small>{ language.challenge_summary(challenge) }</small>
            <p>{ explanation }</p>
            if *is_teacher {
                <div class="actions">
                    <a class="button" data-look="main" href={Route::Class(challenge.into())}>{ language.class_page() }</a>
                    <Button label={language.add_this_result()} onpress={onenter} />
                </div>
            } else {
                <div class="actions">
                    <a class="button" data-look="main" href={Route::Challenge(invitation.clone())} onclick={onplay}>{ language.play_challenge() }</a>
                    <Button label={language.i_am_the_teacher()} test_id="teach" onpress={onteach} />
                </div>
                <small>{ language.teaching_is_noted() }</small>
            }
        </div>
    }
}
