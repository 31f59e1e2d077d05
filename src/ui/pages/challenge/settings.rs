//! The settings of a challenge's game, asked for with that game's own fields.

use yew::prelude::*;

use crate::{
    games::{Settings, puzzle},
    rules::puzzle::Grade,
    ui::{
        components::{Button, Choice, Choices, Icon, Toggle},
        hooks::use_language,
        pages::{
            campaign::LevelChoices,
            phone::{Fields, SettingsFields},
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) settings: Settings,
    pub(super) onchange: Callback<Settings>,
    /// Opens the mystery game's options, which are a form of their own.
    pub(super) onoptions: Callback<()>,
}

#[component]
pub(super) fn GameSettings(Props { settings, onchange, onoptions }: &Props) -> Html {
    let language = use_language();
    match *settings {
        Settings::Phone(settings) => html! {
            <>
                <SettingsFields {settings} fields={Fields::All} onchange={onchange.reform(Settings::Phone)} />
                <Toggle
                    label={language.hints_option()}
                    checked={settings.allows_hints()}
                    ontoggle={onchange.reform(move |hints| Settings::Phone(settings.with_hints(hints)))}
                />
            </>
        },
        Settings::Mystery(settings) => html! {
            <div class="class-tools">
                <p>{ language.mystery_settings(settings) }</p>
                <Button label={language.options()} icon={Icon::Sliders} hook="settings" onpress={onoptions} />
            </div>
        },
        Settings::Campaign(chosen) => html! {
            <LevelChoices {chosen} onchoose={onchange.reform(Settings::Campaign)} />
        },
        Settings::Puzzle(puzzle::Settings { grade: chosen, hints }) => {
            let choices = Grade::ALL.map(|grade| Choice {
                label: grade.get().to_string(),
                checked: grade == chosen,
                onchoose: onchange
                    .reform(move |()| Settings::Puzzle(puzzle::Settings { grade, hints })),
                ..Choice::default()
            });
            html! {
                <>
                    <Choices name="grade" legend={language.level_option()} choices={choices.to_vec()} />
                    <Toggle
                        label={language.allow_help()}
                        checked={hints}
                        ontoggle={onchange.reform(move |hints| Settings::Puzzle(puzzle::Settings { grade: chosen, hints }))}
                    />
                </>
            }
        }
    }
}
