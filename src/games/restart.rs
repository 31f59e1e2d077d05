//! Starting a new game: the options dialog, then a question if a game under way would be lost.

/// What the player does in order to start a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RestartStep<Settings> {
    OpenOptions,
    Apply(Settings),
    /// Starts again with the present settings.
    NewGame,
    Confirm,
    /// Closes the question or, if there is none, the options.
    Cancel,
}

/// Which of the two dialogs are open. The options stay open under the question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Restart<Settings> {
    shows_options: bool,
    /// The settings of the game that awaits the player's agreement.
    asked: Option<Settings>,
}

impl<Settings> Default for Restart<Settings> {
    fn default() -> Self {
        Self { shows_options: false, asked: None }
    }
}

impl<Settings: PartialEq> Restart<Settings> {
    /// Takes one step. If a new game should now start, it returns that game's settings.
    pub(super) fn take(
        &mut self,
        step: RestartStep<Settings>,
        in_force: Settings,
        is_under_way: bool,
    ) -> Option<Settings> {
        let mut start = None;
        match step {
            RestartStep::OpenOptions => self.shows_options = true,
            RestartStep::Apply(same) if is_under_way && same == in_force => {
                self.shows_options = false
            }
            RestartStep::Apply(settings) if is_under_way => self.asked = Some(settings),
            RestartStep::Apply(settings) => start = Some(settings),
            RestartStep::NewGame if is_under_way => self.asked = Some(in_force),
            RestartStep::NewGame => start = Some(in_force),
            RestartStep::Confirm => start = self.asked.take(),
            RestartStep::Cancel if self.asked.is_some() => self.asked = None,
            RestartStep::Cancel => self.shows_options = false,
        }
        if start.is_some() {
            *self = Self::default();
        }
        start
    }

    /// Closes the question, because the game that it was about has changed in another tab.
    pub(super) fn withdraw_question(&mut self) {
        self.asked = None;
    }

    pub(crate) fn shows_options(&self) -> bool {
        self.shows_options
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.asked.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::{RestartStep::*, *};

    /// What starts, and what is still open, after `steps` in a game whose settings are 1.
    fn after(steps: &[RestartStep<u8>], is_under_way: bool) -> (Vec<u8>, bool, bool) {
        let mut restart = Restart::default();
        let started =
            steps.iter().filter_map(|&step| restart.take(step, 1, is_under_way)).collect();
        (started, restart.shows_options(), restart.is_asking())
    }

    #[test]
    fn only_a_game_under_way_is_asked_about() {
        assert_eq!(after(&[NewGame], false), (vec![1], false, false));
        assert_eq!(after(&[NewGame], true), (vec![], false, true));
        assert_eq!(after(&[NewGame, Confirm, Confirm], true), (vec![1], false, false));
        assert_eq!(after(&[OpenOptions, Apply(2), Confirm], true), (vec![2], false, false));
    }

    #[test]
    fn unchanged_options_close_with_no_question() {
        assert_eq!(after(&[OpenOptions, Apply(1)], true), (vec![], false, false));
    }

    #[test]
    fn cancelling_the_question_leads_back_to_the_options() {
        assert_eq!(after(&[OpenOptions, Apply(2), Cancel], true), (vec![], true, false));
        assert_eq!(after(&[OpenOptions, Apply(2), Cancel, Cancel], true), (vec![], false, false));
    }
}
