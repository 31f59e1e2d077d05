//! The way to a new game.

use yew::prelude::*;

use crate::{
    games::{Restart, RestartStep},
    text::Language,
    ui::components::{Button, Later, Look, Question},
};

/// What the page needs of a game's [`Restart`], without the type of that game's settings.
#[derive(Clone, PartialEq)]
pub(crate) struct Restarting {
    pub(crate) onnew: Callback<()>,
    pub(super) onoptions: Callback<()>,
    pub(super) shows_options: bool,
    /// What giving up would do, while the player is being asked.
    loss: Option<String>,
    /// The question and the label of its "yes" button, in place of those of giving up.
    wording: Option<(String, String)>,
    onconfirm: Callback<()>,
    oncancel: Callback<()>,
}

impl Restarting {
    pub(crate) fn new<S: PartialEq + 'static>(
        restart: &Restart<S>,
        onstep: &Callback<RestartStep<S>>,
        loss: String,
    ) -> Self {
        Self {
            onnew: onstep.reform(|()| RestartStep::NewGame),
            onoptions: onstep.reform(|()| RestartStep::OpenOptions),
            shows_options: restart.shows_options(),
            loss: restart.is_asking().then_some(loss),
            wording: None,
            onconfirm: onstep.reform(|()| RestartStep::Confirm),
            oncancel: onstep.reform(|()| RestartStep::Cancel),
        }
    }

    pub(crate) fn asking(self, question: String, agree: String) -> Self {
        Self { wording: Some((question, agree)), ..self }
    }

    /// Asks before a game under way is left.
    pub(super) fn question(&self, language: Language) -> Html {
        let (title, agree) = self
            .wording
            .clone()
            .unwrap_or_else(|| (language.give_up_question(), language.give_up()));
        html! {
            if let Some(consequence) = self.loss.clone() {
                <Later>
                    <Question {title} {consequence} {agree} onagree={&self.onconfirm} oncancel={&self.oncancel} />
                </Later>
            }
        }
    }
}

/// The buttons once the computer has found the number, or has met a contradiction.
pub(crate) fn computer_actions(
    language: Language,
    is_found: bool,
    ontakeback: Callback<()>,
    onnew: Callback<()>,
) -> Html {
    let look = |is_main| if is_main { Look::Main } else { Look::Plain };
    let back = html! { <Button label={language.take_back()} look={look(!is_found)} test_id="take-back" onpress={ontakeback} /> };
    let again = html! { <Button label={language.new_game()} look={look(is_found)} test_id="new-game" onpress={onnew} /> };
    if is_found { [again, back] } else { [back, again] }.into_iter().collect()
}
