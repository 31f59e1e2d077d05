//! A pupil's result, as a QR code and a link.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    challenge::{HandIn, Invitation, Qr},
    profile::challenges,
    ui::{
        components::{Button, qr_code},
        focus,
        hooks::{use_language, use_player, use_sending, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
    pub(super) is_finished: bool,
}

#[component]
pub(super) fn HandInPanel(Props { invitation, is_finished }: &Props) -> Html {
    let (language, visit, node) = (use_language(), use_visit(), use_node_ref());
    let (send, sent) = use_sending();
    let player = use_player();
    let (link, qr, is_nameless) = &*use_memo((invitation.clone(), player), |(invitation, _)| {
        let hand_in = challenges::hand_in(&visit.profile, invitation);
        let link = hand_in.link(&format!(
            "{}{}",
            visit.address.as_deref().unwrap_or_default(),
            HandIn::LINK_MARK
        ));
        let qr = Qr::new(&link, Qr::PHONE_VERSION);
        (link, qr, hand_in.name.is_anonymous())
    });
    use_effect_with(node.clone(), |node| {
        node.cast::<Element>().inspect(|panel| panel.scroll_into_view());
        focus::to(".hand-in h2");
    });

    let text = link.clone();

    html! {
        <section ref={node} class="panel hand-in">
            <h2 tabindex="-1">{ language.hand_in() }</h2>
            if let Some(qr) = qr {
                { qr_code(language, qr) }
                <p>{ language.hand_in_help() }</p>
            } else {
                <p>{ language.too_long_for_qr() }</p>
            }
            if *is_nameless {
                <p class="announcement">{ language.hand_in_nameless() }</p>
            }
            <p class="link" data-testid="hand-in-link" data-value={link.clone()}>{ link }</p>
            <Button label={language.send_link()} onpress={send.reform(move |()| text.clone())} />
            { sent }
            if !is_finished {
                <small>{ language.hand_in_again() }</small>
            }
        </section>
    }
}
