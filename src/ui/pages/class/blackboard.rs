//! What the projector shows: the address, the code and the QR code.

use yew::prelude::*;

use crate::{
    challenge::{Invitation, Qr},
    ui::{
        components::{Button, qr_code},
        hooks::{use_language, use_sending, use_visit},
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
    let (language, visit, (send, sent)) = (use_language(), use_visit(), use_sending());
    let (challenge, play) = (invitation.challenge, Route::Challenge(invitation.clone()));
    let link = visit.link_to(play.clone());
    let qr = use_memo(link.clone(), |link| Qr::new(link, Qr::PROJECTOR_VERSION));
    let address = visit.address.as_deref().unwrap_or_default().trim_start_matches("https://");
    let groups = challenge.code_in_groups();
    let size = if groups.len() > USUAL_GROUPS { "join-code long" } else { "join-code" };

    html! {
        <section class="blackboard">
            <div class="joining">
                <h1 tabindex="-1" data-focus=""><bdi>{ language.invitation(invitation) }</bdi></h1>
                <small>{ language.challenge_summary(challenge) }</small>
                <p>
                    { language.go_to_address() }{ " " }
                    <b translate="no">
                        for part in address.split_inclusive('/') {
                            { part }<wbr />
                        }
                    </b>
                    { " " }{ language.type_the_code() }
                </p>
                <p class={size} translate="no" data-testid="join-code" data-value={challenge.to_string()}>
                    for group in groups {
                        <span>{ group }{ " " }</span>
                    }
                </p>
                <p class="link" data-testid="challenge-link" data-value={link.clone()}>{ &link }</p>
                <div class="actions">
                    <Button label={language.copy_link()} onpress={send.reform(move |()| link.clone())} />
                    <a class="button" href={play}>{ language.play_challenge() }</a>
                </div>
                { sent }
            </div>
            { qr.as_ref().as_ref().map(|qr| qr_code(language, qr)) }
        </section>
    }
}
