//! The fields that set a phone game's options. Each reports the settings that it would make.

use yew::prelude::*;

use crate::{
    rules::phone::{Length, Rule, Settings},
    text::Language,
    ui::parts::*,
};

pub(super) struct Options {
    pub(super) language: Language,
    pub(super) settings: Settings,
    pub(super) on_change: Callback<Settings>,
}

impl Options {
    fn set(&self, settings: Settings) -> Callback<()> {
        self.on_change.reform(move |()| settings)
    }

    fn number(&self, group: &'static str, number: usize, settings: Settings) -> Html {
        choice(
            group,
            None,
            (number.to_string(), None),
            settings == self.settings,
            self.set(settings),
        )
    }

    pub(super) fn rule(&self) -> Html {
        let Self { language, settings, .. } = *self;
        let option = |rule, hook| {
            let words = (language.rule(rule), Some(language.rule_meaning(rule)));
            choice(
                "rule",
                Some(hook),
                words,
                settings.rule() == rule,
                self.set(settings.with_rule(rule)),
            )
        };
        let rules = vec![option(Rule::Bac, "rule-bac"), option(Rule::Counted, "rule-counted")];
        choices(language.rule_option(), rules)
    }

    pub(super) fn length(&self) -> Html {
        let lengths = (Length::MIN.get()..=Length::MAX.get()).filter_map(|digits| {
            Some(self.number(
                "digits",
                digits,
                self.settings.with_length(Length::new(digits).ok()?),
            ))
        });
        choices(self.language.digits_option(), lengths)
    }

    fn tries(&self) -> Html {
        let tries = Settings::TRIES.filter_map(|tries| {
            Some(self.number("tries", tries, self.settings.with_tries(tries).ok()?))
        });
        choices(self.language.tries_option(), tries)
    }

    /// Every option of a game that the player guesses.
    pub(super) fn all(&self) -> Vec<Html> {
        let strict = self.settings.is_strict();
        let on_strict = self.set(self.settings.with_strict(!strict));
        let strict = toggle(self.language.strict_option(), strict, on_strict);
        vec![self.rule(), self.length(), self.tries(), strict]
    }
}

/// The options dialog, if it is open, with the `fields` that its page offers.
pub(super) fn dialog(
    language: Language,
    restart: &Restart<Settings>,
    fields: &dyn Fn(&Options) -> Vec<Html>,
) -> Option<Html> {
    let settings = restart.editing()?;
    let fields =
        fields(&Options { language, settings, on_change: restart.on_step.reform(Step::Edit) });
    Some(restart.options(language, fields, restart.on(Step::Request(settings))))
}
