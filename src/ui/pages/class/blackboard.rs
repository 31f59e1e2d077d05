//! What the projector shows: the address, the code and the QR code.

use yew::prelude::*;

use crate::{
    challenge::{Invitation, Qr},
    ui::{
        challenge_tab,
        components::{Button, qr_code},
        hooks::{use_app_context, use_language, use_sending, use_wake_lock},
        route::Route,
    },
};

/// A code of more groups than this is written smaller.
const USUAL_GROUPS: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
}

#[component]
pub(super) fn Blackboard(Props { invitation }: &Props) -> Html {
    let language = use_language();
    let context = use_app_context();
    let (send, sent) = use_sending();
    let challenge = invitation.challenge;
    let play = Route::Challenge(invitation.clone());
    let link = context.address.as_ref().map(|_| context.link_to(play.clone()));
    let qr = use_memo(link.clone(), |link| {
        // A long title would make the squares too fine to scan from the back of a room.
        let untitled =
            || Qr::new(&context.link_to(Route::Challenge(challenge.into())), Qr::PROJECTOR_VERSION);
        Qr::new(link.as_ref()?, Qr::EASY_VERSION).or_else(untitled)
    });
    use_wake_lock();
    let groups = challenge.code_in_groups();
    let size = if groups.len() > USUAL_GROUPS { "join-code long" } else { "join-code" };

    html! {
        <section class="blackboard">
            <div class="joining">
                <h1 tabindex="-1" data-focus=""><bdi>{ language.invitation(invitation) }</bdi></h1>
                <small>{ language.challenge_summary(challenge) }</small>
                <p>
                    if let Some(address) = &context.address {
                        { language.go_to_address() }{ " " }
                        <b translate="no">
                            for part in to_type(address).split_inclusive('/') {
                                { part }<wbr />
                            }
                        </b>
                    } else {
                        { language.open_the_file() }
                    }
                    { " " }{ language.type_the_code() }
                </p>
                <p class={size} translate="no" data-testid="join-code" data-value={challenge.to_string()}>
                    for group in groups {
                        <span>{ group }{ " " }</span>
                    }
                </p>
                if let Some(link) = &link {
                    <p class="link" data-testid="challenge-link" data-value={link.clone()}>{ link }</p>
                }
                <div class="actions">
                    if let Some(link) = link {
                        <Button label={language.copy_link()} onpress={send.reform(move |()| link.clone())} />
                    }
                    <a class="button" href={play} onclick={move |_| challenge_tab::ask_name_again(challenge)}>{ language.play_challenge() }</a>
                </div>
                { sent }
            </div>
            { qr.as_ref().as_ref().map(|qr| qr_code(language, qr)) }
        </section>
    }
}

/// What a pupil types to reach `address`. A folder keeps its last slash, which some hosts need.
fn to_type(address: &str) -> &str {
    let short = address.trim_start_matches("https://");
    short.strip_suffix('/').filter(|host| !host.contains('/')).unwrap_or(short)
}
