//! The way to a new game: its options, then a question if the game under way would be lost.

use yew::prelude::*;

use super::{Button, Desk, dialog};
use crate::text::Language;

/// A step on that way, with the settings that the new game would have.
#[derive(Clone, Copy)]
pub(crate) enum Step<Settings> {
    Edit(Settings),
    Request(Settings),
    Confirm(Settings),
    Cancel,
}

pub(crate) struct Restart<Settings> {
    /// The step whose dialog is open: `Edit` or `Request`.
    open: Option<Step<Settings>>,
    pub(crate) on_step: Callback<Step<Settings>>,
}

impl<Settings: Copy + 'static> Restart<Settings> {
    pub(crate) fn new(on_step: Callback<Step<Settings>>) -> Self {
        Self { open: None, on_step }
    }

    /// A callback that takes `step`.
    pub(crate) fn on(&self, step: Step<Settings>) -> Callback<()> {
        self.on_step.reform(move |()| step)
    }

    /// Returns the new game's settings once it is to start.
    pub(crate) fn take(
        &mut self,
        step: Step<Settings>,
        is_under_way: bool,
        desk: &mut Desk,
    ) -> Option<Settings> {
        self.open = None;
        desk.focus.reset();
        match step {
            Step::Edit(_) => self.open = Some(step),
            Step::Request(_) if is_under_way => self.open = Some(step),
            Step::Request(settings) | Step::Confirm(settings) => {
                desk.submitted(Ok(()));
                return Some(settings);
            }
            Step::Cancel => {}
        }
        None
    }

    /// The game is no longer the one that was refused a move, or asked about.
    pub(crate) fn game_changed(&mut self, desk: &mut Desk) {
        desk.refusal = None;
        if let Some(Step::Request(_)) = self.open {
            self.open = None;
            desk.focus.reset();
        }
    }

    /// The settings that the options dialog shows, if it is open.
    pub(crate) fn editing(&self) -> Option<Settings> {
        match self.open {
            Some(Step::Edit(settings)) => Some(settings),
            _ => None,
        }
    }

    pub(crate) fn options(
        &self,
        language: Language,
        fields: Vec<Html>,
        on_apply: Callback<()>,
    ) -> Html {
        dialog::options(language, fields, on_apply, self.on(Step::Cancel))
    }

    /// The question, if it is being asked.
    pub(crate) fn question(&self, language: Language, consequence: String) -> Option<Html> {
        let Some(Step::Request(settings)) = self.open else { return None };
        let agree = Button::new(language.give_up(), self.on(Step::Confirm(settings)));
        let words = (language.give_up_question().into(), consequence);
        Some(dialog::ask(language, words, None, agree, self.on(Step::Cancel)))
    }
}
