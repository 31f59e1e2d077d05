//! The field for the current player's name.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{announcement, block, element};
use crate::{
    browser::locale::count_characters,
    rules::{Name, NameError},
    text::Refusal,
    ui::session::Session,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) session: Session,
    /// For a form that wants to [`read_name`] itself.
    #[prop_or_default]
    pub(crate) input: NodeRef,
}

/// The name in the field.
pub(crate) fn read_name(input: &NodeRef) -> Result<Name, NameError> {
    Name::typed(&text(input), count_characters)
}

fn text(input: &NodeRef) -> String {
    input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
}

/// Checks the name as it is typed, and keeps it once the player leaves the field or presses Enter.
pub(crate) struct PlayerField {
    draft: Option<String>,
}

pub(crate) enum Action {
    Edit,
    Keep,
}

impl Component for PlayerField {
    type Message = Action;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { draft: None }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let Props { session, input } = context.props();
        self.draft = Some(text(input));
        if let (Action::Keep, Ok(name)) = (action, read_name(input)) {
            session.with(|profile| profile.set_player(&name));
            self.draft = None;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { session, input } = context.props();
        let language = session.language;
        let kept = || session.with(|profile| profile.player()).as_str().to_owned();
        let error =
            self.draft.as_ref().and_then(|draft| Name::typed(draft, count_characters).err());
        let input = html! {
            <input
                ref={input}
                type="text"
                dir="auto"
                autocomplete="nickname"
                data-testid="player"
                aria-invalid={error.map(|_| "true")}
                value={self.draft.clone().unwrap_or_else(kept)}
                oninput={context.link().callback(|_| Action::Edit)}
                onchange={context.link().callback(|_| Action::Keep)}
            />
        };
        let refusal = error.map(|error| language.refusal(Refusal::Name(error)));
        block(
            "",
            [
                element("label", "field", [language.player_name().into(), input]),
                announcement(refusal),
            ],
        )
    }
}
