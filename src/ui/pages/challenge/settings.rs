//! The settings of a challenge's game, asked for with that game's own fields.

use yew::prelude::*;

use crate::{
    games::{Settings, puzzle},
    rules::puzzle::Grade,
    text::Language,
    ui::{
        components::{Button, Choice, Choices, Icon, Toggle, fold},
        pages::{
            campaign::level_choices,
            phone::{Fields, settings_fields},
        },
    },
};

/// `onoptions` opens the mystery game's options, which are a form of their own.
pub(super) fn game_settings(
    language: Language,
    settings: Settings,
    onchange: &Callback<Settings>,
    onoptions: Callback<()>,
) -> Html {
    match settings {
        Settings::Phone(settings) => {
            let options =
                settings_fields(language, settings, Fields::All, &onchange.reform(Settings::Phone));
            html! {
                <>
                    { fold(language.options_in_force(&language.phone_settings(settings)), options) }
                    <Toggle
                        label={language.hints_option()}
                        checked={settings.allows_hints()}
                        ontoggle={onchange.reform(move |hints| Settings::Phone(settings.with_hints(hints)))}
                    />
                </>
            }
        }
        Settings::Mystery(settings) => {
            let label = language.options_in_force(&language.mystery_settings(settings));
            html! { <Button {label} icon={Icon::Sliders} test_id="settings" onpress={onoptions} /> }
        }
        Settings::Campaign(chosen) => html! {
            { level_choices(language, chosen, &onchange.reform(Settings::Campaign)) }
        },
        Settings::Puzzle(puzzle::Settings { grade: chosen, hints }) => {
            let choices = Grade::ALL.map(|grade| Choice {
                label: language.grade(grade),
                detail: Some(language.grade_name(grade)),
                checked: grade == chosen,
                onchoose: onchange
                    .reform(move |()| Settings::Puzzle(puzzle::Settings { grade, hints })),
                ..Choice::default()
            });
            html! {
                <>
                    <Choices name="grade" legend={language.level_option()} choices={choices.to_vec()} />
                    <Toggle
                        label={language.hints_option()}
                        checked={hints}
                        ontoggle={onchange.reform(move |hints| Settings::Puzzle(puzzle::Settings { grade: chosen, hints }))}
                    />
                </>
            }
        }
    }
}
