//! The games of a challenge, whose settings and secrets cannot be changed.

use super::{player::entered, visits::fresh};
use crate::{
    challenge::{Challenge, Dealing},
    games::{RestartStep, Settings, campaign, link::Secret, mystery, puzzle},
    profile::{Profile, saves::Slot},
    rules::{SplitMix64, campaign::Item},
};

fn drawn(game: usize, seed: u64) -> Challenge {
    Challenge::draw(Settings::defaults()[game], 3, Dealing::PerPupil, &mut SplitMix64::new(seed))
}

fn whole_secrets(profile: &Profile, challenge: Challenge) -> Vec<i32> {
    let whole = |secret| if let Secret::Whole(number) = secret { number } else { panic!("digits") };
    challenge.secrets(profile.player().into()).into_iter().map(whole).collect()
}

#[test]
fn a_round_is_played_on_its_own_secret_and_cannot_be_started_again() {
    let profile = &fresh();
    let challenge = drawn(1, 5);
    let slot = Slot::Challenge(challenge, 2);
    let mut page =
        profile.act::<mystery::State>(slot, entered(whole_secrets(profile, challenge)[2]));
    let won = page.state().clone();
    assert!(won.game.status().is_over());
    page.dispatch(profile, RestartStep::NewGame.into());
    assert_eq!((page.state(), profile.saved(slot)), (&won, Some(won.game.clone().into())));
}

#[test]
fn a_match_draws_from_the_code_ends_after_its_last_round_and_is_no_run() {
    let profile = &fresh();
    let challenge = drawn(2, 5);
    let slot = Slot::Challenge(challenge, 0);
    for secret in whole_secrets(profile, challenge) {
        profile.act::<campaign::State>(
            slot,
            entered(secret).into_iter().chain([campaign::Action::NextRound]),
        );
    }
    let page = profile.act::<campaign::State>(slot, [campaign::Action::Buy(Item::Life)]);
    let run = page.state().run.as_ref().unwrap();
    assert_eq!(
        (run.current().number(), run.current().rounds_won(), run.standing().score()),
        (1, 4, 2800)
    );
    assert_eq!(profile.records()[0].campaign_match(), None);
}

#[test]
fn a_puzzle_that_is_given_up_ends_its_round() {
    let profile = fresh();
    let slot = Slot::Challenge(drawn(3, 5), 0);
    profile.act::<puzzle::State>(
        slot,
        [puzzle::Action::Hint, RestartStep::NewGame.into(), RestartStep::Confirm.into()],
    );
    assert!(profile.saved(slot).unwrap().is_over());
}
