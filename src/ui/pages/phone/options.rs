//! The options of the phone games.

use yew::prelude::*;

use crate::{
    games::RestartStep,
    rules::phone::{Length, Rule, Settings},
    ui::{
        components::{Choice, Choices, Dialog, Form, Toggle},
        hooks::use_language,
    },
};

/// The options that a page offers. Each has those before it too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fields {
    Rule,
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
    let (settings, onchange) = (*draft, draft.setter());
    let oncancel = onstep.reform(|()| RestartStep::Cancel);
    html! {
        <Dialog title={language.options()} onclose={&oncancel}>
            <Form submit={language.apply()} hook="apply" onsubmit={onstep.reform(move |()| RestartStep::Apply(*draft))} {oncancel}>
                <SettingsFields {settings} fields={*fields} {onchange} />
            </Form>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct FieldsProps {
    pub(crate) settings: Settings,
    pub(crate) fields: Fields,
    pub(crate) onchange: Callback<Settings>,
}

#[component]
pub(crate) fn SettingsFields(
    &FieldsProps { settings, fields, ref onchange }: &FieldsProps,
) -> Html {
    let language = use_language();
    let choice = |label: String, chosen: Settings| Choice {
        label,
        checked: chosen == settings,
        onchoose: onchange.reform(move |()| chosen),
        ..Choice::default()
    };
    let rules =
        [(Rule::Bac, "rule-bac"), (Rule::Counted, "rule-counted")].map(|(rule, hook)| Choice {
            detail: Some(language.rule_meaning(rule)),
            hook: Some(hook),
            ..choice(language.rule(rule), settings.with_rule(rule))
        });
    let lengths = (Length::MIN.get()..=Length::MAX.get()).filter_map(|digits| {
        Some(choice(digits.to_string(), settings.with_length(Length::new(digits).ok()?)))
    });
    let tries = Settings::TRIES
        .filter_map(|tries| Some(choice(tries.to_string(), settings.with_tries(tries).ok()?)));

    html! {
        <>
            <Choices name="rule" legend={language.rule_option()} choices={rules.to_vec()} />
            if fields >= Fields::Length {
                <Choices name="digits" legend={language.digits_option()} choices={Vec::from_iter(lengths)} />
            }
            if fields == Fields::All {
                <Choices name="tries" legend={language.tries_option()} choices={Vec::from_iter(tries)} />
                <Toggle
                    label={language.strict_option()}
                    checked={settings.is_strict()}
                    ontoggle={onchange.reform(move |strict| settings.with_strict(strict))}
                />
            }
        </>
    }
}
