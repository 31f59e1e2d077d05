//! The options of the mystery games: a range and, when the player guesses, a limit of tries.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::round::sign_button;
use crate::{
    rules::{
        entry,
        mystery::{Range, Settings},
    },
    text::{Language, Refusal},
    ui::parts::*,
};

/// The name of a field, in any language.
type Label = fn(Language) -> String;

#[derive(Default)]
pub(super) struct Options {
    min: Field,
    max: Field,
    limit: Field,
    refusal: Option<(Label, Refusal)>,
}

impl Options {
    /// Asks for a game with the settings typed. If they are invalid, the fields say why instead.
    pub(super) fn apply(&mut self, restart: &Restart<Settings>) {
        match self.parse() {
            Ok(settings) => restart.on_step.emit(Step::Request(settings)),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    fn parse(&self) -> Result<Settings, (Label, Refusal)> {
        let min = number(&self.min, Language::minimum, Range::BOUNDS)?;
        let max = number(&self.max, Language::maximum, Range::BOUNDS)?;
        let limits = *Settings::LIMITS.start() as i32..=*Settings::LIMITS.end() as i32;
        let limit = (!entry::is_blank(&self.limit.text()))
            .then(|| number(&self.limit, Language::limit, limits))
            .transpose()?;
        Range::new(min, max)
            .and_then(|range| Settings::new(range, limit.map(|limit| limit as usize)))
            .map_err(|error| (Language::range_option as Label, Refusal::Settings(error)))
    }

    /// The fields as they open. With no `limit` text, there is no such field.
    pub(super) fn fields(
        &self,
        language: Language,
        range: Range,
        limit: Option<String>,
    ) -> Vec<Html> {
        let bound = |field: &Field, label: String, hook, initial: i32| {
            let signed = field.clone();
            let on_sign = Callback::from(move |()| {
                signed.press(Key::Sign);
                signed.focus();
            });
            let sign = sign_button(format!("{label}, {}", language.change_sign()), on_sign);
            block("signed", [field.labelled(label, Some(hook), initial.to_string(), None), sign])
        };
        let mut fields = vec![
            bound(&self.min, language.minimum(), "min", range.lowest()),
            bound(&self.max, language.maximum(), "max", range.highest()),
        ];
        if let Some(initial) = limit {
            let placeholder = Some(language.no_limit());
            fields.push(self.limit.labelled(language.limit(), Some("limit"), initial, placeholder));
        }
        let explain =
            |(label, refusal): (Label, _)| language.field_refusal(&label(language), refusal);
        fields.push(announcement(self.refusal.map(explain)));
        fields
    }

    pub(super) fn forget_refusal(&mut self) {
        self.refusal = None;
    }
}

fn number(
    field: &Field,
    label: Label,
    allowed: RangeInclusive<i32>,
) -> Result<i32, (Label, Refusal)> {
    entry::whole_number(&field.text(), allowed).map_err(|error| {
        field.focus();
        (label, error.into())
    })
}
