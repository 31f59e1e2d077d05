//! The home page's field for a challenge's code or link.

use yew::prelude::*;

use crate::{
    browser::location,
    challenge::CodeError,
    ui::{
        challenge_tab,
        components::{Form, Look, text_of},
        hooks::{Notice, use_app_context, use_language},
        route::Route,
    },
};

#[component]
pub(crate) fn Join() -> Html {
    let language = use_language();
    let context = use_app_context();
    let field = use_node_ref();
    let is_refused = use_state_eq(|| false);
    let refuse = {
        let is_refused = is_refused.setter();
        Callback::from(move |cause: Option<CodeError>| {
            is_refused.set(cause.is_some());
            context.notify.emit(cause.map(Notice::Code));
        })
    };
    let oninput = refuse.reform(|_| None);
    let onsubmit = {
        let field = field.clone();
        move |()| match Route::of_code_or_link(&text_of(&field)) {
            Ok(route) => {
                // On a shared computer, whoever types the code is the next pupil.
                if let Route::Challenge(invitation) = &route {
                    challenge_tab::ask_name_again(invitation.challenge);
                }
                location::go_to(&route.to_string());
            }
            Err(cause) => refuse.emit(Some(cause)),
        }
    };

    html! {
        <div class="join">
            <Form submit={language.join()} look={Look::Plain} {onsubmit}>
                <input
                    ref={field}
                    id="join"
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    placeholder={language.join_example()}
                    data-testid="join"
                    aria-label={language.join_label()}
                    aria-invalid={is_refused.then_some("true")}
                    {oninput}
                />
            </Form>
        </div>
    }
}
