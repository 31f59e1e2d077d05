//! Before a run: the choice of a level.

use yew::prelude::*;

use crate::{
    profile::preferences::{LastLevel, Preference, last_level},
    rules::campaign::Level,
    ui::{
        components::{Choice, Choices, Form, hearts},
        hooks::{use_language, use_profile},
        pages::game::FocusGroup,
    },
};

/// The set-up's fields, and what starts a run from them.
#[derive(Clone, PartialEq, Properties)]
pub(super) struct SetupProps {
    picked: UseStateHandle<Option<Level>>,
    pub(super) onstart: Callback<()>,
}

/// Apart from the form, so that Enter starts a run wherever the focus is.
#[hook]
pub(super) fn use_setup(onstart: Callback<Level>) -> SetupProps {
    let (profile, picked) = (use_profile(), use_state(|| None));
    let onstart = {
        let picked = picked.clone();
        onstart.reform(move |()| {
            let level = picked.unwrap_or_else(|| last_level(&profile));
            LastLevel(level).choose(&profile);
            level
        })
    };
    SetupProps { picked, onstart }
}

#[component]
pub(super) fn Setup(SetupProps { picked, onstart }: &SetupProps) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let chosen = picked.unwrap_or_else(|| last_level(&profile));
    html! {
        <FocusGroup>
            <Form submit={language.start()} hook="start" onsubmit={onstart}>
                <LevelChoices {chosen} onchoose={Callback::from(picked.setter()).reform(Some)} />
                <p class="level-tries" aria-hidden="true">{ hearts(chosen.tries(), 0) }</p>
            </Form>
        </FocusGroup>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LevelProps {
    pub(crate) chosen: Level,
    pub(crate) onchoose: Callback<Level>,
}

#[component]
pub(crate) fn LevelChoices(LevelProps { chosen, onchoose }: &LevelProps) -> Html {
    let language = use_language();
    let choice = |&level: &Level| Choice {
        label: language.level(level),
        detail: Some(language.tries(level.tries())),
        hook: Some(match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
        }),
        checked: level == *chosen,
        onchoose: onchoose.reform(move |()| level),
    };
    let choices: Vec<_> = Level::ALL.iter().map(choice).collect();
    html! { <Choices name="level" legend={language.level_option()} {choices} /> }
}
