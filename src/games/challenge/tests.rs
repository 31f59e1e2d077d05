//! Games that are held to a challenge, and the form that sets one.

use super::{Draft, DraftError, Start, State, kept, played};
use crate::{
    challenge::{self, Challenge, Secret, Settings},
    games::{
        Change, Game, Playable, Step, campaign, mystery, puzzle,
        testing::{Page, keys},
    },
    rules::{SplitMix64, campaign::Item, entry::EntryError},
};

fn drawn(game: usize, seed: u64) -> Challenge {
    Challenge::draw(Settings::defaults()[game], 3, &mut SplitMix64::new(seed))
}

fn whole_secrets(challenge: Challenge) -> Vec<String> {
    let whole = |secret| match secret {
        Secret::Whole(number) => format!("{number}\n"),
        Secret::Digits(number) => format!("{number}\n"),
    };
    challenge.secrets().into_iter().map(whole).collect()
}

#[test]
fn a_round_is_played_on_its_own_secret_and_cannot_be_started_again() {
    let challenge = drawn(1, 5);
    let mut page =
        Page::<State<mystery::State>>::open(&Start { challenge, index: 2, page: () }, None);
    page.press(&whole_secrets(challenge)[2]);
    let won = page.game().unwrap();
    assert!(played(won.bare()).unwrap().is_over());
    assert_eq!(page.act(mystery::Action::Restart(Step::NewGame)), Change::None);
    assert_eq!(page.game(), Some(won));
}

#[test]
fn a_match_draws_from_the_code_and_ends_after_its_last_round() {
    let challenge = drawn(2, 5);
    let mut page =
        Page::<State<campaign::State>>::open(&Start { challenge, index: 0, page: () }, None);
    for secret in whole_secrets(challenge) {
        page.act_all(keys(&secret).map(campaign::Action::Input));
        page.act_all([campaign::Action::NextRound]);
    }
    assert_eq!(page.act(campaign::Action::Buy(Item::Life)), Change::None);
    let Some(challenge::Game::Match(ended)) = played(page.game().unwrap().bare()) else {
        panic!("not a match")
    };
    assert_eq!((ended.number(), ended.rounds_won(), ended.standing().score()), (1, 4, 2800));
}

#[test]
fn a_puzzle_that_is_given_up_ends_its_round() {
    let start = Start { challenge: drawn(3, 5), index: 0, page: crate::rules::puzzle::Id::FIRST };
    let mut page = Page::<State<puzzle::State>>::open(&start, None);
    page.act_all([puzzle::Action::Hint, Step::NewGame.into()]);
    assert_eq!(page.act(Step::Confirm.into()), Change::Moved);
    assert!(played(page.game().unwrap().bare()).unwrap().is_over());
}

#[test]
fn a_saved_round_is_read_back_only_under_its_own_code_and_place() {
    for game in 0..Settings::defaults().len() {
        let (challenge, other) = (drawn(game, 5), drawn(game, 6));
        let round = kept(challenge.opened(0)).for_challenge(challenge, 0).unwrap();
        let saved = serde_json::to_string(&round).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), round);
        for forged in [
            saved.replace(&challenge.to_string(), &other.to_string()),
            saved.replace("\"round\":1", "\"round\":2"),
            saved.replace("\"round\":1", "\"round\":0"),
        ] {
            assert!(serde_json::from_str::<Game>(&forged).is_err(), "{forged}");
        }
    }
}

#[test]
fn a_typed_number_makes_one_round_with_a_code_of_version_1() {
    let code = |game: usize, rounds, number: &str| {
        let (settings, title) = (Settings::defaults()[game], String::new());
        let draft = Draft { settings, rounds, title, number: number.to_owned() };
        draft.invitation(&mut SplitMix64::new(5)).map(|made| made.challenge.to_string())
    };
    assert_eq!(code(0, 1, "51 784 218").as_deref(), Ok("cjgcjvvgpdtsgtdnbcc"));
    assert_eq!(code(0, 3, "51784218"), Err(DraftError::RoundsOfOneNumber));
    assert_eq!(
        code(0, 1, "5"),
        Err(DraftError::Number(EntryError::WrongLength { found: 1, expected: 8 }))
    );
    assert_eq!(code(0, 3, " "), Ok(drawn(0, 5).to_string()));
    assert_eq!(code(1, 3, "51784218"), Ok(drawn(1, 5).to_string()));
}
