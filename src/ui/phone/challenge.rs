//! The page on which someone sets a challenge with a number of their own.

use gloo_events::EventListener;
use yew::prelude::*;

use super::{options::Options, sharing::Sharing};
use crate::{
    rules::{
        entry::{self, EntryError},
        phone::{Challenge, Settings},
    },
    ui::{parts::*, session::SessionProps},
};

pub(crate) struct ChallengePage {
    settings: Settings,
    number: Field,
    made: Option<Result<Challenge, EntryError>>,
    focus: Focus,
    _keyboard: EventListener,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Set(Settings),
    Edited,
    Make,
}

impl Component for ChallengePage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            settings: Settings::default(),
            number: Field::default(),
            made: None,
            focus: Focus::default(),
            // There is no game here, but the number row must still give digits in the field.
            _keyboard: listen(Callback::noop()),
        }
    }

    /// Any change withdraws the link, so that nobody sends one to a game they no longer mean.
    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.made = None;
        match action {
            Action::Set(settings) => self.settings = settings,
            Action::Edited => {}
            Action::Make => {
                let secret = entry::phone_number(&self.number.text(), self.settings.length());
                self.made = Some(secret.map(|secret| Challenge::new(self.settings, secret)));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link) = (context.props().session.language, context.link());
        let options =
            Options { language, settings: self.settings, on_change: link.callback(Action::Set) };
        let refusal = self.made.and_then(Result::err).map(|error| language.refusal(error.into()));
        let mut fields = options.all();
        fields.push(self.number.labelled(language.challenge_number(), None, String::new(), None));
        fields.push(announcement(refusal));
        let form = form(fields, (language.make_link(), None), act(link, Action::Make), None);
        let made = self
            .made
            .and_then(Result::ok)
            .map(|challenge| html! { <Sharing {language} {challenge} /> });
        block(
            "sheet",
            [
                title(language.challenge_someone()),
                paragraph(language.challenge_pitch()),
                html! { <div oninput={link.callback(|_| Action::Edited)}>{ form }</div> },
                made.unwrap_or_default(),
                remark(language.challenge_help()),
            ],
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.settle(None);
    }
}
