//! What a running program prints, and the line on which its `input()` is answered.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    games::exercises::{Action, Python, Session},
    text::Language,
};

pub(super) fn console(language: Language, session: &Session, dispatch: Callback<Action>) -> Html {
    let is_waiting = session.python == Python::WaitingForInput;
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && !event.repeat() {
            let input: HtmlInputElement = event.target_unchecked_into();
            let line = input.value();
            input.set_value("");
            dispatch.emit(Action::Answer(line));
        }
    };

    html! {
        <div class="console" tabindex="0" translate="no">
            <div>
                <samp role="log" data-testid="console">{ &session.console }</samp>
                // The field stays between two questions, or a phone would close its keyboard each time.
                if session.is_under_way() {
                    <input
                        type="text"
                        autocomplete="off"
                        autocapitalize="off"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="send"
                        aria-label={language.console_entry()}
                        data-waiting={is_waiting.then_some("")}
                        data-testid={is_waiting.then_some("console-entry")}
                        {onkeydown}
                    />
                }
            </div>
        </div>
    }
}
