//! Before a run: who plays, and at which level.

use yew::prelude::*;

use crate::{
    games::Refusal,
    profile::preferences::{LastLevel, Preference, last_level},
    rules::campaign::Level,
    ui::{
        components::{Choice, Choices, Form, Outcome, PlayerField, keep_name},
        hooks::{use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct SetupProps {
    pub(super) onstart: Callback<Result<Level, Refusal>>,
}

#[component]
pub(super) fn Setup(SetupProps { onstart }: &SetupProps) -> Html {
    let (language, profile, name) = (use_language(), use_profile(), use_node_ref());
    let level = use_state(|| last_level(&profile));
    let onsubmit = {
        let (name, level) = (name.clone(), level.clone());
        onstart.reform(move |()| {
            keep_name(&profile, &name)?;
            LastLevel(*level).choose(&profile);
            Ok(*level)
        })
    };

    html! {
        <Outcome onenter={onsubmit.clone()}>
            <Form submit={language.start()} hook="start" onsubmit={&onsubmit}>
                <PlayerField node={name} />
                <LevelChoices chosen={*level} onchoose={move |chosen| level.set(chosen)} />
            </Form>
        </Outcome>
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
