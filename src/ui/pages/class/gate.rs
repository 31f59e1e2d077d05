//! What a class page or a hand-in shows in a browser that is not the teacher's.

use yew::prelude::*;

use crate::{
    browser::location,
    challenge::Invitation,
    profile::challenges,
    rules::Name,
    ui::{
        components::Button,
        hooks::{use_language, use_profile},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) invitation: Invitation,
    /// Whose hand-in was opened, if it is one.
    #[prop_or_default]
    pub(crate) pupil: Option<Name>,
}

#[component]
pub(crate) fn TeacherGate(Props { invitation, pupil }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let invitation = challenges::titled(&profile, invitation);
    let (title, play) = (language.invitation(&invitation), Route::Challenge(invitation.clone()));
    let summary = language.challenge_summary(invitation.challenge);
    let onteach = move |()| {
        challenges::teach(&profile, &invitation);
        location::reopen();
    };

    html! {
        <div class="sheet gate">
            <h1 tabindex="-1" data-focus=""><bdi>{ title }</bdi></h1>
            <small>{ summary }</small>
            <p>{ pupil.as_ref().map_or_else(|| language.page_for_the_teacher(), |name| language.result_for_the_teacher(name)) }</p>
            <div class="actions">
                <a class="button" data-look="main" href={play}>{ language.play_challenge() }</a>
                <Button label={language.i_am_the_teacher()} hook="teach" onpress={onteach} />
            </div>
            <small>{ language.teaching_is_noted() }</small>
        </div>
    }
}
