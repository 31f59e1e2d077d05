//! Checking the player's marks against their number.

use yew::prelude::*;

use crate::{
    games::phone_computer::{Action, State},
    ui::{
        components::{Button, Dialog, Form, Look, NumberField, text_of},
        hooks::{GameHandle, use_language},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) state: GameHandle<State>,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn CheckMarks(Props { state, onclose }: &Props) -> Html {
    let language = use_language();
    let number = use_node_ref();
    let onsubmit = {
        let number = number.clone();
        state.dispatch.reform(move |()| Action::Confide(text_of(&number)))
    };
    let oncorrect = {
        let correct = state.on(Action::CorrectAll);
        onclose.reform(move |()| correct.emit(()))
    };
    let typed = state.confided.and_then(Result::ok).map(|number| number.to_string());

    html! {
        <Dialog title={language.check_marks()} {onclose}>
            <Form submit={language.check_them()} {onsubmit} oncancel={onclose.clone()}>
                <NumberField node={number} label={language.your_number()} initial={typed.unwrap_or_default()} />
                <small>{ language.check_marks_help() }</small>
            </Form>
            <div class="slips" role="status">
                if let Some(Err(error)) = state.confided {
                    <p class="announcement">{ language.refusal(error.into()) }</p>
                } else if let Some(slips) = state.slips() {
                    for slip in &slips {
                        <p><b>{ language.wrong_mark(slip) }</b>{ " " }{ language.why_marked(&slip.due) }</p>
                    }
                    if slips.is_empty() {
                        <p>{ language.no_slip() }</p>
                    } else {
                        <Button label={language.correct_all()} look={Look::Main} onpress={oncorrect} />
                    }
                }
            </div>
        </Dialog>
    }
}
