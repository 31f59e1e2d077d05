//! A game that has ended anywhere never comes back under way, and never keeps a live one out.

use super::{
    merging::{exchange, two_devices},
    player::entered,
};
use crate::{
    games::{Input, Kind, RestartStep, mystery_computer, phone_computer},
    profile::{
        Profile,
        saves::{OpenGame, Slot, resumable_slots},
    },
    rules::{campaign::Level, mystery::Answer},
};

impl Profile {
    pub(super) fn halving(&self, actions: impl IntoIterator<Item = mystery_computer::Action>) {
        self.act::<mystery_computer::State>(Slot::Free(Kind::MysteryComputer), actions);
    }

    /// Answers the computer's next proposal, of a game that is started if need be.
    pub(super) fn answer(&self, answer: Answer) {
        self.halving([mystery_computer::Action::Start, mystery_computer::Action::Answer(answer)]);
    }

    pub(super) fn restart_halving(&self) {
        self.halving([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    }

    fn marking(
        &self,
        actions: impl IntoIterator<Item = phone_computer::Action>,
    ) -> OpenGame<phone_computer::State> {
        self.act(Slot::Free(Kind::PhoneComputer), actions)
    }
}

/// Begins a game on one device and ends it on another. Neither may have it under way afterwards.
#[track_caller]
fn assert_stays_ended(begin: impl Fn(&Profile), end: impl Fn(&Profile)) {
    let (first, second) = two_devices(begin);
    let backup = first.export();
    assert_eq!(resumable_slots(&second).len(), 1);
    end(&second);
    second.import(&backup).unwrap();
    assert_eq!(first.import_all(&[second.export(), backup]).merged.unwrap().ended, 1);
    assert_eq!([resumable_slots(&first), resumable_slots(&second)].concat(), []);
}

fn begin_run(profile: &Profile) {
    profile.start_run("Amel", Level::Easy);
    profile.win_round(1);
}

fn finish_match(profile: &Profile) {
    for _ in 0..3 {
        profile.win_round(1);
    }
}

#[test]
fn a_run_that_was_given_up_or_quit_stays_ended() {
    assert_stays_ended(begin_run, Profile::end_run);
    assert_stays_ended(begin_run, |profile| {
        finish_match(profile);
        profile.end_run();
    });
}

#[test]
fn a_run_that_was_quit_keeps_no_later_one_out() {
    let (first, second) = two_devices(begin_run);
    finish_match(&second);
    second.win_run("Amel", Level::Hard, &[]);
    exchange(&first, &second);
    assert_eq!(first.run(), second.run());
}

#[test]
fn a_run_that_was_given_up_stays_ended_however_far_another_device_took_it() {
    let (first, second) = two_devices(begin_run);
    first.end_run();
    finish_match(&second);
    second.win_round(1);
    exchange(&first, &second);
    assert_eq!((first.run(), second.run()), (None, None));
}

#[test]
fn a_game_in_which_the_computer_guesses_stays_ended() {
    let begin = |profile: &Profile| profile.answer(Answer::Lower);
    assert_stays_ended(begin, |profile| profile.answer(Answer::Found));
    assert_stays_ended(begin, Profile::restart_halving);

    let begin = |profile: &Profile| {
        profile.marking([Input::Enter.into()]);
        profile.marking(entered("20202020"));
        let page = profile.marking([]);
        let proposal = phone_computer::next_proposal(&page.state().game).finish();
        profile.marking([phone_computer::Action::Propose(proposal)]);
    };
    assert_stays_ended(begin, |profile| _ = profile.marking([phone_computer::Action::Found]));
    assert_stays_ended(begin, |profile| {
        profile.marking([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    });
}

#[test]
fn taking_back_the_last_answer_of_a_finished_game_goes_on_with_it() {
    let (first, second) = two_devices(|first| first.answer(Answer::Lower));
    first.answer(Answer::Found);
    first.halving([mystery_computer::Action::TakeBack]);
    exchange(&first, &second);
    assert_eq!(resumable_slots(&second), [Slot::Free(Kind::MysteryComputer)]);
}
