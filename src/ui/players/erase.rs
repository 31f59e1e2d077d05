//! Buttons that erase for good: they ask first, and offer the export.

use yew::prelude::*;

use crate::{
    profile::{PlayerId, players::removal::remove_player},
    ui::{
        components::{Button, Look, Question},
        hooks::{use_export, use_history, use_language, use_profile},
    },
};

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct EraseProps {
    pub(crate) label: AttrValue,
    pub(crate) question: AttrValue,
    pub(crate) consequence: AttrValue,
    /// The player whose export is offered, or else everyone's is.
    #[prop_or_default]
    pub(crate) only: Option<PlayerId>,
    pub(crate) onerase: Callback<()>,
}

#[component]
pub(crate) fn Erase(props: &EraseProps) -> Html {
    let (language, export) = (use_language(), use_export());
    // The answer is to what was asked, even if another tab has changed player since.
    let asked = use_state(|| None::<EraseProps>);
    let set = |to: Option<EraseProps>| {
        let asked = asked.setter();
        Callback::from(move |()| asked.set(to.clone()))
    };
    let close = set(None);
    html! {
        <>
            <Button label={&props.label} look={Look::Danger} onpress={set(Some(props.clone()))} />
            if let Some(EraseProps { question, consequence, only, onerase, .. }) = (*asked).clone() {
                <Question
                    title={question}
                    {consequence}
                    agree={language.delete()}
                    onagree={close.reform(move |()| onerase.emit(()))}
                    oncancel={&close}
                >
                    <Button label={language.export()} onpress={export.reform(move |()| only)} />
                </Question>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RemoveProps {
    pub(crate) player: PlayerId,
}

#[component]
pub(crate) fn RemovePlayer(&RemoveProps { player }: &RemoveProps) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let (label, records) = &*use_history(player, |history, &player| {
        (history.players.label(player), history.of(player).count())
    });
    html! {
        <Erase
            label={language.remove_player()}
            question={language.remove_question(&language.player(label))}
            consequence={language.removal_takes(*records)}
            only={player}
            onerase={move |()| remove_player(&profile, player)}
        />
    }
}
