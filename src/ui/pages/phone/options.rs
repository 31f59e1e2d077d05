//! The options of the phone games.

use yew::prelude::*;

use crate::{
    games::{RestartStep, phone::Preset},
    rules::phone::{Length, Rule, Settings},
    text::Language,
    ui::{
        components::{Choice, Choices, Dialog, Form, Toggle, fold},
        hooks::use_language,
    },
};

/// The options that a page offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fields {
    /// The rule and the number of digits.
    Length,
    All,
}

#[derive(PartialEq, Properties)]
pub(crate) struct OptionsProps {
    pub(crate) settings: Settings,
    pub(crate) fields: Fields,
    pub(crate) onstep: Callback<RestartStep<Settings>>,
}

#[component]
pub(crate) fn PhoneOptions(OptionsProps { settings, fields, onstep }: &OptionsProps) -> Html {
    let language = use_language();
    let draft = use_state(|| *settings);
    let settings = *draft;
    let onchange = Callback::from(draft.setter());
    let oncancel = onstep.reform(|()| RestartStep::Cancel);
    html! {
        <Dialog title={language.options()} onclose={&oncancel}>
            <Form submit={language.apply()} test_id="apply" onsubmit={onstep.reform(move |()| RestartStep::Apply(*draft))} {oncancel}>
                { settings_fields(language, settings, *fields, &onchange) }
            </Form>
        </Dialog>
    }
}

pub(crate) fn settings_fields(
    language: Language,
    settings: Settings,
    fields: Fields,
    onchange: &Callback<Settings>,
) -> Html {
    let choice = |label: String, chosen: Settings| Choice {
        label,
        checked: chosen == settings,
        onchoose: onchange.reform(move |()| chosen),
        ..Choice::default()
    };
    let rules =
        [(Rule::Bac, "rule-bac"), (Rule::Counted, "rule-counted")].map(|(rule, test_id)| Choice {
            detail: Some(language.rule_in_short(rule)),
            test_id: Some(test_id),
            ..choice(language.rule(rule), settings.with_rule(rule))
        });
    let presets = Preset::ALL.map(|preset| Choice {
        detail: Some(language.phone_size(preset.applied_to(settings))),
        ..choice(language.preset(preset), preset.applied_to(settings))
    });
    let lengths = (Length::MIN.get()..=Length::MAX.get()).filter_map(|digits| {
        Some(choice(digits.to_string(), settings.with_length(Length::new(digits).ok()?)))
    });
    let tries = Settings::TRIES
        .filter_map(|tries| Some(choice(tries.to_string(), settings.with_tries(tries).ok()?)));
    let digits = html! { <Choices name="digits" legend={language.digits_option()} choices={Vec::from_iter(lengths)} /> };
    let rule =
        html! { <Choices name="rule" legend={language.rule_option()} choices={rules.to_vec()} /> };

    match fields {
        Fields::Length => html! { <>{ rule }{ digits }</> },
        Fields::All => {
            let rare = html! {
                <>
                    { digits }
                    <Choices name="tries" legend={language.tries_option()} choices={Vec::from_iter(tries)} />
                    <Toggle
                        label={language.strict_option()}
                        checked={settings.is_strict()}
                        ontoggle={onchange.reform(move |strict| settings.with_strict(strict))}
                    />
                </>
            };
            html! {
                <>
                    <Choices name="preset" legend={language.preset_option()} choices={presets.to_vec()} />
                    { rule }
                    { fold(language.custom_game(), rare) }
                </>
            }
        }
    }
}
