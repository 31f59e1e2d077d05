//! What a running program prints, and the line on which its `input()` is answered.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::{focus, hooks::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) output: AttrValue,
    pub(super) is_running: bool,
    pub(super) is_waiting: bool,
    pub(super) onanswer: Callback<String>,
}

#[component]
pub(super) fn Console(props: &Props) -> Html {
    let language = use_language();
    use_effect_with((props.is_waiting, props.output.clone()), |&(is_waiting, _)| {
        // The pupil may have gone back to the editor while Python was starting.
        if is_waiting && !focus::is_on("textarea") {
            focus::to(".console input");
        }
    });
    let onanswer = props.onanswer.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && !event.repeat() {
            let input: HtmlInputElement = event.target_unchecked_into();
            let line = input.value();
            input.set_value("");
            onanswer.emit(line);
        }
    };

    html! {
        <div class="console" tabindex="0" translate="no">
            <div>
                <samp role="log" data-testid="console">{ &props.output }</samp>
                // The field stays between two questions, or a phone would close its keyboard each time.
                if props.is_running {
                    <input
                        type="text"
                        autocomplete="off"
                        autocapitalize="off"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="send"
                        aria-label={language.console_entry()}
                        data-waiting={props.is_waiting.then_some("")}
                        data-testid={props.is_waiting.then_some("console-entry")}
                        {onkeydown}
                    />
                }
            </div>
        </div>
    }
}
