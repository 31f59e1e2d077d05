//! A pupil's result, as a QR code, a link and a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::files,
    challenge::{HandIn, Invitation, Qr},
    games::AnyGame,
    profile::challenges,
    rules::{Name, Status},
    ui::{
        components::{Button, Look, qr_code},
        focus,
        hooks::{use_app_context, use_language, use_sending, use_stored, use_wake_lock},
        players::PlayersLink,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) invitation: Invitation,
    pub(super) is_finished: bool,
    pub(super) onnextpupil: Callback<()>,
    /// Goes back to a challenge that is not finished.
    pub(super) onplayon: Callback<()>,
}

#[component]
pub(crate) fn HandInSheet(props: &Props) -> Html {
    let language = use_language();
    let address = use_app_context().address;
    let (send, sent) = use_sending();
    let (hand_in, link, qr) = &*use_stored(props.invitation.clone(), |profile, invitation| {
        let hand_in = challenges::hand_in(profile, invitation);
        let link =
            hand_in.link(&[address.as_deref().unwrap_or_default(), HandIn::LINK_MARK].concat());
        // A site that runs from a disk has no address for a phone to open.
        let qr = if address.is_some() { Qr::new(&link, Qr::PHONE_VERSION) } else { None };
        (hand_in, link, qr)
    });
    use_wake_lock();
    use_effect_with((), |()| focus::into_view(".hand-in"));

    let text = link.clone();
    let file = format!("{link}\n");
    let file_name = hand_in.file_name();
    // Only a sandboxed frame refuses, and the link is still on the page.
    let onsave = move |()| _ = files::download(&file_name, "text/plain", &file);
    let help = match (&address, qr) {
        (Some(_), Some(_)) => language.hand_in_help(),
        (Some(_), None) => language.too_long_for_qr(),
        (None, _) => language.hand_in_as_file(),
    };
    let file_look = if address.is_some() { Look::Plain } else { Look::Main };

    html! {
        <section class="sheet hand-in" tabindex="-1" aria-label={language.hand_in()}>
            <div>
                <h2><bdi translate="no">{ hand_in.name.as_str() }</bdi></h2>
                <PlayersLink label={language.mend_name()} />
            </div>
            { qr.as_ref().map(|qr| qr_code(language, qr)) }
            <p>{ help }</p>
            <p class="link" data-testid="hand-in-link" data-value={link.clone()}>{ link }</p>
            <div class="actions">
                if address.is_some() {
                    <Button label={language.send_link()} look={Look::Main} onpress={send.reform(move |()| text.clone())} />
                }
                <Button label={language.save_hand_in()} look={file_look} onpress={onsave} />
                if !props.is_finished {
                    <Button label={language.play_on()} onpress={&props.onplayon} />
                }
                <Button label={language.next_pupil()} test_id="next-pupil" onpress={&props.onnextpupil} />
            </div>
            { sent }
            if !props.is_finished {
                <small>{ language.hand_in_again() }</small>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RoundsProps {
    pub(super) name: Name,
    pub(super) games: Rc<Vec<AnyGame>>,
}

/// The rounds of a finished challenge, under the pupil's name.
#[component]
pub(crate) fn RoundsPlayed(RoundsProps { name, games }: &RoundsProps) -> Html {
    let language = use_language();
    let summaries = games.iter().filter_map(AnyGame::summary);
    let rounds: Vec<_> = summaries.flat_map(|summary| summary.rounds).collect();
    html! {
        <div class="rounds-played">
            <b><bdi translate="no">{ name.as_str() }</bdi></b>
            <ol aria-label={language.round_count(rounds.len())}>
                for round in rounds {
                    <li data-lost={(round.status != Status::Won).then_some("")}>{ language.round_result(round) }</li>
                }
            </ol>
        </div>
    }
}
