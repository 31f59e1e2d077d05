//! The way to a new game.

use yew::prelude::*;

use crate::{
    games::{Restart, RestartStep},
    text::Language,
    ui::components::{Button, Look, Question},
};

/// A game's [`Restart`], whatever its settings, with the steps that the page can take.
#[derive(Clone, PartialEq)]
pub(crate) struct Restarting {
    pub(crate) onnew: Callback<()>,
    pub(super) onoptions: Callback<()>,
    pub(super) shows_options: bool,
    /// What giving up would do, while the player is being asked.
    loss: Option<String>,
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
            onconfirm: onstep.reform(|()| RestartStep::Confirm),
            oncancel: onstep.reform(|()| RestartStep::Cancel),
        }
    }

    /// Asks before a game under way is left.
    pub(super) fn question(&self, language: Language) -> Html {
        html! {
            if let Some(consequence) = self.loss.clone() {
                <Question
                    title={language.give_up_question()}
                    {consequence}
                    agree={language.give_up()}
                    onagree={&self.onconfirm}
                    oncancel={&self.oncancel}
                />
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
    let (back, again) =
        if is_found { (Look::Plain, Look::Main) } else { (Look::Main, Look::Plain) };
    html! {
        <>
            <Button label={language.take_back()} look={back} hook="take-back" onpress={ontakeback} />
            <Button label={language.new_game()} look={again} hook="new-game" onpress={onnew} />
        </>
    }
}
