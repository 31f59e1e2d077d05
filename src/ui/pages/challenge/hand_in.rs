//! A pupil's result, as a QR code, a link and a file.

use yew::prelude::*;

use crate::{
    browser::files,
    challenge::{Challenge, HandIn, Invitation, Qr},
    games::AnyGame,
    profile::challenges,
    rules::{Name, Status},
    text::Language,
    ui::{
        components::{Button, Look, qr_code},
        focus,
        hooks::{use_language, use_sending, use_stored, use_visit, use_wake_lock},
        players::PlayersLink,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
    pub(super) is_finished: bool,
    /// On to the next pupil, or back to a challenge that is not finished.
    pub(super) onleave: Callback<()>,
}

#[component]
pub(super) fn HandInSheet(&Props { ref invitation, is_finished, ref onleave }: &Props) -> Html {
    let (language, address, (send, sent)) = (use_language(), use_visit().address, use_sending());
    let (hand_in, link, qr) = &*use_stored(invitation.clone(), |profile, invitation| {
        let hand_in = challenges::hand_in(profile, invitation);
        let link =
            hand_in.link(&[address.as_deref().unwrap_or_default(), HandIn::LINK_MARK].concat());
        let qr = address.as_ref().and_then(|_| Qr::new(&link, Qr::PHONE_VERSION));
        (hand_in, link, qr)
    });
    use_wake_lock();
    use_effect_with((), |()| focus::into_view(".hand-in"));

    let (text, file, file_name) = (link.clone(), format!("{link}\n"), hand_in.file_name());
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
                <Button label={if is_finished { language.next_pupil() } else { language.play_on() }} onpress={onleave} />
            </div>
            { sent }
            if !is_finished {
                <small>{ language.hand_in_again() }</small>
            }
        </section>
    }
}

/// The rounds of a finished challenge, under the pupil's name.
pub(super) fn summary(
    language: Language,
    name: &Name,
    challenge: Challenge,
    games: &[AnyGame],
) -> Html {
    let rounds = games.iter().filter_map(AnyGame::summary).flat_map(|game| game.rounds);
    html! {
        <div class="rounds-played">
            <b><bdi translate="no">{ name.as_str() }</bdi></b>
            <ol aria-label={language.round_count(challenge.rounds())}>
                for round in rounds {
                    <li data-lost={(round.status != Status::Won).then_some("")}>{ language.round_result(round) }</li>
                }
            </ol>
        </div>
    }
}
