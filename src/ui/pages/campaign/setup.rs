//! Before a run: the choice of a level.

use yew::prelude::*;

use crate::{
    profile::preferences::{LastLevel, Preference, last_level},
    rules::campaign::Level,
    text::Language,
    ui::{
        components::{Choice, Choices, Form, hearts},
        hooks::use_profile,
        pages::game::focus_group,
    },
};

/// The level that is picked, and what starts a run on it.
pub(super) struct Setup {
    chosen: Level,
    onchoose: Callback<Level>,
    pub(super) onstart: Callback<()>,
}

/// The choice is kept outside the form, so that Enter can start a run wherever the focus is.
#[hook]
pub(super) fn use_setup(onstart: Callback<Level>) -> Setup {
    let profile = use_profile();
    let picked = use_state(|| None);
    let chosen = picked.unwrap_or_else(|| last_level(&profile));
    let onchoose = Callback::from(picked.setter()).reform(Some);
    let onstart = onstart.reform(move |()| {
        let level = picked.unwrap_or(chosen);
        LastLevel(level).choose(&profile);
        level
    });
    Setup { chosen, onchoose, onstart }
}

impl Setup {
    pub(super) fn form(&self, language: Language) -> Html {
        focus_group(html! {
            <Form submit={language.start()} test_id="start" onsubmit={&self.onstart}>
                { level_choices(language, self.chosen, &self.onchoose) }
                <p class="level-tries" aria-hidden="true">{ hearts(self.chosen.tries(), 0) }</p>
            </Form>
        })
    }
}

pub(crate) fn level_choices(language: Language, chosen: Level, onchoose: &Callback<Level>) -> Html {
    let choice = |&level: &Level| Choice {
        label: language.level(level),
        detail: Some(language.tries(level.tries())),
        test_id: Some(match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
        }),
        checked: level == chosen,
        onchoose: onchoose.reform(move |()| level),
    };
    let choices: Vec<_> = Level::ALL.iter().map(choice).collect();
    html! { <Choices name="level" legend={language.level_option()} {choices} /> }
}
