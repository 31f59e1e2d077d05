//! Buttons that erase for good. They ask first, and offer to export a backup.

use yew::prelude::*;

use super::outcome::report;
use crate::{
    profile::{
        PlayerId,
        backup::Scope,
        players::{Label, belongings::Belongings, current_player, removal::remove_player},
    },
    text::{Language, isolated},
    ui::{
        components::{Button, Look, Question},
        hooks::{AppContext, Notice, use_app_context, use_export, use_language},
    },
};

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct EraseProps {
    pub(crate) label: AttrValue,
    pub(crate) question: AttrValue,
    pub(crate) consequence: AttrValue,
    /// What the backup that is offered holds.
    #[prop_or(Scope::Everyone)]
    pub(crate) scope: Scope,
    pub(crate) onerase: Callback<()>,
}

#[component]
pub(crate) fn Erase(props: &EraseProps) -> Html {
    let language = use_language();
    let context = use_app_context();
    let export = use_export();
    // The question stays as it was asked, even if another tab changes player.
    let asked = use_state(|| None::<EraseProps>);
    let set_asked = Callback::from(asked.setter());
    let close = set_asked.reform(|()| None);
    let open = {
        let props = props.clone();
        set_asked.reform(move |()| {
            // The notice may have a button for the player who is about to be removed.
            context.notify.emit(None);
            Some(props.clone())
        })
    };

    html! {
        <>
            <Button label={&props.label} look={Look::Danger} onpress={open} />
            if let Some(EraseProps { question, consequence, scope, onerase, .. }) = (*asked).clone() {
                <Question
                    title={question}
                    {consequence}
                    agree={language.delete()}
                    onagree={close.reform(move |()| onerase.emit(()))}
                    oncancel={&close}
                >
                    <Button label={language.export_first()} onpress={export.reform(move |()| scope)} />
                </Question>
            }
        </>
    }
}

/// The button that removes `player`, who is shown as `label`.
pub(crate) fn remove_button(
    language: Language,
    context: &AppContext,
    player: PlayerId,
    label: &Label,
    belongings: Belongings,
) -> Html {
    let name = isolated(&language.player(label));
    let context = context.clone();
    let removed = label.clone();
    let onerase = move |()| {
        remove_player(&context.profile, player);
        let playing = current_player(&context.profile).name;
        report(&context, Notice::Removed { removed: removed.clone(), playing });
    };
    html! {
        <Erase
            label={language.remove_player(&name)}
            question={language.remove_question(&name)}
            consequence={language.removal_takes(&name, belongings)}
            scope={Scope::Player(player)}
            {onerase}
        />
    }
}
