//! What a class page or a hand-in shows in a browser that is not the teacher's.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::location,
    challenge::Invitation,
    profile::{Profile, challenges},
    rules::Name,
    text::Language,
    ui::{components::Button, route::Route},
};

/// `pupil` is whose hand-in was opened, if it is one.
pub(super) fn gate(
    language: Language,
    profile: Rc<Profile>,
    invitation: Invitation,
    pupil: Option<&Name>,
) -> Html {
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
            <p>{ pupil.map_or_else(|| language.page_for_the_teacher(), |name| language.result_for_the_teacher(name)) }</p>
            <div class="actions">
                <a class="button" data-look="main" href={play}>{ language.play_challenge() }</a>
                <Button label={language.i_am_the_teacher()} test_id="teach" onpress={onteach} />
            </div>
            <small>{ language.teaching_is_noted() }</small>
        </div>
    }
}
