//! Sharing a result, and making a challenge link.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    browser::{
        location::address_of,
        share::{Delivery, deliver},
    },
    profile::PhonePlay,
    rules::phone::Challenge,
    text::Language,
    ui::{parts::*, route::Route},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) language: Language,
    pub(super) challenge: Challenge,
    /// The game that was just played. With none, there is only the link to show.
    #[prop_or_default]
    pub(super) play: Option<PhonePlay>,
}

pub(super) struct Sharing {
    shows_link: bool,
    allows_hints: bool,
    delivered: Option<(Delivery, String)>,
    to_copy: NodeRef,
    must_select: bool,
}

#[derive(Clone)]
pub(super) enum Action {
    ShowLink,
    ToggleHints,
    Send(String),
    Delivered(Delivery, String),
}

impl Component for Sharing {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { challenge, play, .. } = context.props();
        Self {
            shows_link: play.is_none(),
            allows_hints: challenge.game().settings().allows_hints(),
            delivered: None,
            to_copy: NodeRef::default(),
            must_select: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        self.delivered = None;
        match action {
            Action::ShowLink => self.shows_link = true,
            Action::ToggleHints => self.allows_hints = !self.allows_hints,
            Action::Send(text) => {
                context.link().send_future(async { Action::Delivered(deliver(&text).await, text) });
            }
            Action::Delivered(delivery, text) => {
                self.delivered = Some((delivery, text));
                self.must_select = true;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { language, challenge, play }, link) = (context.props(), context.link());
        let (language, game) = (*language, challenge.game());
        let challenge =
            Challenge::new(game.settings().with_hints(self.allows_hints), game.secret());
        let address = address_of(&Route::Challenge(challenge).to_string());
        let buttons = play.as_ref().map(|play| {
            let day = play.date().map(|date| address_of(&Route::Daily(date).to_string()));
            let result = language.shared_result(play, day.as_ref().unwrap_or(&address));
            let share = Button::new(language.share(), act(link, Action::Send(result)));
            let challenge = Button::new(language.challenge_someone(), act(link, Action::ShowLink));
            row_of([share.hook("share").once().view(), challenge.hook("challenge").view()])
        });
        let link = self.shows_link.then(|| {
            group([
                hooked("challenge-link", &address, words("p", "address", address.clone())),
                toggle(language.hints_option(), self.allows_hints, act(link, Action::ToggleHints)),
                Button::new(language.send_link(), act(link, Action::Send(address))).view(),
            ])
        });
        let (news, to_copy) = match &self.delivered {
            Some((Delivery::Copied, _)) => (Some(language.copied()), Html::default()),
            Some((Delivery::Failed, text)) => {
                let text = html! { <textarea ref={&self.to_copy} readonly=true rows="6" value={text.clone()} /> };
                (None, element("label", "field", [language.copy_by_hand().into(), text]))
            }
            _ => (self.shows_link.then(|| language.link_ready()), Html::default()),
        };
        block(
            "sharing",
            [buttons.unwrap_or_default(), link.unwrap_or_default(), announcement(news), to_copy],
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(node) = self.to_copy.get().filter(|_| self.must_select) {
            let text: HtmlTextAreaElement = node.unchecked_into();
            // An element that cannot take the focus leaves it where it is.
            let _ = text.focus();
            text.select();
        }
        self.must_select = false;
    }
}
