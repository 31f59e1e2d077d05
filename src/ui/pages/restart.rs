//! What the games' pages share on the way to a new game.

use yew::prelude::*;

use crate::{
    games::Step,
    text::Language,
    ui::components::{Button, Look, Question},
};

/// The main button of a game that has ended.
pub(super) fn new_game(language: Language, onpress: Callback<()>) -> Html {
    html! { <Button label={language.new_game()} look={Look::Main} hook="new-game" {onpress} /> }
}

/// Asks before a game under way is left.
pub(super) fn give_up<S: 'static>(
    language: Language,
    consequence: String,
    onstep: &Callback<Step<S>>,
) -> Html {
    html! {
        <Question
            title={language.give_up_question()}
            {consequence}
            agree={language.give_up()}
            onagree={onstep.reform(|()| Step::Confirm)}
            oncancel={onstep.reform(|()| Step::Cancel)}
        />
    }
}

/// The ways on once the computer has found the number, or has met a contradiction.
pub(super) fn computer_ending(
    language: Language,
    is_found: bool,
    ontakeback: Callback<()>,
    onnew: Callback<()>,
) -> Html {
    let (back, again) =
        if is_found { (Look::Plain, Look::Main) } else { (Look::Main, Look::Plain) };
    html! {
        <div class="actions">
            <Button label={language.take_back()} look={back} hook="take-back" onpress={ontakeback} />
            <Button label={language.new_game()} look={again} hook="new-game" onpress={onnew} />
        </div>
    }
}
