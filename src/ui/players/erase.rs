//! Buttons that erase for good: they ask first, and offer the export.

use yew::prelude::*;

use super::claim::tell;
use crate::{
    profile::{
        PlayerId,
        backup::Scope,
        players::{Label, current_player, removal::remove_player},
    },
    text::{Language, isolated},
    ui::{
        components::{Button, Look, Question},
        hooks::{AppContext, Notice, use_export, use_language, use_visit},
    },
};

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct EraseProps {
    pub(crate) label: AttrValue,
    pub(crate) question: AttrValue,
    pub(crate) consequence: AttrValue,
    /// The export that is offered.
    #[prop_or(Scope::Everyone)]
    pub(crate) scope: Scope,
    pub(crate) onerase: Callback<()>,
}

#[component]
pub(crate) fn Erase(props: &EraseProps) -> Html {
    let (language, visit, export) = (use_language(), use_visit(), use_export());
    // The answer is to what was asked, even if another tab has changed player since.
    let asked = use_state(|| None::<EraseProps>);
    let set = |to: Option<EraseProps>| {
        let asked = asked.setter();
        Callback::from(move |()| asked.set(to.clone()))
    };
    let close = set(None);
    // A notice may be asking a question of its own.
    let open = set(Some(props.clone())).reform(move |()| visit.notify.emit(None));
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
                    <Button label={language.export()} onpress={export.reform(move |()| scope)} />
                </Question>
            }
        </>
    }
}

/// Removes `player`, who is shown as `label` and has so many `records`.
pub(crate) fn remove_button(
    language: Language,
    visit: &AppContext,
    player: PlayerId,
    label: &Label,
    records: usize,
) -> Html {
    let (visit, removed) = (visit.clone(), label.clone());
    let onerase = move |()| {
        remove_player(&visit.profile, player);
        let playing = current_player(&visit.profile).name;
        tell(&visit, Notice::Removed { removed: removed.clone(), playing });
    };
    html! {
        <Erase
            label={language.remove_player()}
            question={language.remove_question(&isolated(&language.player(label)))}
            consequence={language.removal_takes(records)}
            scope={Scope::Player(player)}
            {onerase}
        />
    }
}
