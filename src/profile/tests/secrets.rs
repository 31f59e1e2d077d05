//! A secret that follows from a date, a code, a link or a puzzle's number is never written down.

use std::collections::BTreeMap;

use super::{
    player::{entered, name},
    version_1, version_2, version_3,
    visits::fresh,
};
use crate::{
    challenge::{Challenge, Dealing, SentNumber},
    games::{
        AnyGame, Cell, Settings, campaign, link::Secret, mystery, phone, puzzle, testing::today,
    },
    profile::{
        Profile, challenges,
        data::SavedGame,
        formats::Format,
        saves::{Slot, friends, game_in_slot},
    },
    rules::{
        self, SplitMix64,
        mystery::Range,
        phone::daily_number,
        puzzle::{Grade, Id},
    },
    solver,
    store::{Json, disk::Disk},
};

/// Checks that neither the storage nor a backup holds `secret`, and that both open as they were.
#[track_caller]
fn assert_is_hidden(secret: &str, disk: &Disk, profile: &Profile, slot: Slot) {
    let backup = profile.export();
    for text in disk.contents().values().chain([&backup]) {
        assert!(!text.contains("secret"), "{text}");
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        assert!(words.all(|word| word != secret), "{secret} is in {text}");
    }
    assert_eq!(disk.open().saved(slot), profile.saved(slot));
    let elsewhere = fresh();
    elsewhere.import(&backup).unwrap();
    let imported = game_in_slot(&elsewhere, slot, profile.player());
    assert_eq!(imported.map(|saved| saved.game), profile.saved(slot));
}

fn drawn(settings: Settings) -> Challenge {
    Challenge::draw(settings, 1, Dealing::SameForAll, &mut SplitMix64::new(7))
}

fn secrets_of(challenge: Challenge) -> Vec<String> {
    let text = |secret| match secret {
        Secret::Digits(number) => number.to_string(),
        Secret::Whole(number) => number.to_string(),
    };
    challenge.secrets(0).into_iter().map(text).collect()
}

#[test]
fn a_phone_number_is_hidden_while_it_is_played_and_once_it_is_won_or_lost() {
    let sent = rules::phone::Game::daily(today().next().unwrap());
    let friend = SentNumber::drawn_in(&sent, "id");
    let challenge = drawn(Settings::defaults()[0]);
    for slot in [Slot::Daily(today()), Slot::Friend(friend), Slot::Challenge(challenge, 0)] {
        for is_won in [true, false] {
            let disk = Disk::default();
            let profile = &disk.open();
            if slot == Slot::Friend(friend) {
                let mut won = sent.clone();
                won.guess(won.secret()).unwrap();
                friends::accept(profile, &friend.sent_by(name("Lina"), won));
            }
            let secret = profile.board(slot).secret().to_string();
            profile.miss(slot, 1, today());
            profile.phone(slot, [phone::Action::Note(Cell { place: 0, digit: 7 })]);
            assert_is_hidden(&secret, &disk, profile, slot);

            let play = if is_won { Profile::find } else { Profile::miss };
            play(profile, slot, 5, today());
            assert_eq!(profile.outcomes()[0].is_win(), is_won);
            assert_is_hidden(&secret, &disk, profile, slot);
        }
    }
}

#[test]
fn a_challenges_mystery_number_is_hidden() {
    let range = Range::new(-1_000_000_000, 1_000_000_000).unwrap();
    let challenge = drawn(Settings::Mystery(rules::mystery::Settings::new(range, None).unwrap()));
    let slot = Slot::Challenge(challenge, 0);
    let secret = &secrets_of(challenge)[0];
    let disk = Disk::default();
    let profile = &disk.open();
    for guess in ["-5", secret] {
        profile.act::<mystery::State>(slot, entered(guess));
        assert_is_hidden(secret, &disk, profile, slot);
    }
    assert_eq!(profile.records().len(), 1);
}

#[test]
fn the_secrets_of_a_challenges_match_are_hidden() {
    let challenge = drawn(Settings::defaults()[2]);
    let slot = Slot::Challenge(challenge, 0);
    let disk = Disk::default();
    let profile = &disk.open();
    challenges::open_game(profile, challenge, 0);
    for secret in secrets_of(challenge) {
        profile.act::<campaign::State>(slot, [campaign::Action::NextRound]);
        assert_is_hidden(&secret, &disk, profile, slot);
        profile.act::<campaign::State>(slot, entered(&secret));
        assert_is_hidden(&secret, &disk, profile, slot);
    }
    assert_eq!(profile.records().len(), 1);
}

#[test]
fn a_puzzles_solution_is_hidden() {
    let challenge = drawn(Settings::defaults()[3]);
    let puzzles = [Id::FIRST.next(), Id::of_day(today())].map(Slot::Puzzle);
    for slot in puzzles.into_iter().chain([Slot::Challenge(challenge, 0)]) {
        let disk = Disk::default();
        let profile = &disk.open();
        profile.act::<puzzle::State>(slot, [puzzle::Action::Hint]);
        let Some(AnyGame::Puzzle(played)) = profile.saved(slot) else { panic!("no puzzle") };
        let solution = played.game.puzzle().solution().to_string();
        assert_is_hidden(&solution, &disk, profile, slot);

        profile.act::<puzzle::State>(slot, entered(&solution));
        assert_eq!(profile.records().len(), 1);
        assert_is_hidden(&solution, &disk, profile, slot);
    }
}

#[test]
fn the_solution_of_a_puzzle_of_any_grade_is_deduced_from_its_rows() {
    for id in Grade::ALL.into_iter().flat_map(|grade| Id::first_of(grade).onwards().take(3)) {
        let puzzle = solver::puzzle(id);
        assert_eq!(solver::puzzle_of_rows(id, puzzle.rows()).as_ref(), Some(&puzzle));

        let mut too_few_clues = puzzle.rows().to_vec();
        too_few_clues[0] = too_few_clues[1];
        assert_eq!(solver::puzzle_of_rows(id, &too_few_clues), None);
    }
}

#[test]
fn a_saved_round_opens_only_at_a_place_that_its_challenge_has() {
    for settings in Settings::defaults() {
        let profile = &fresh();
        let challenge = drawn(settings);
        challenges::open_game(profile, challenge, 0);
        let round = game_in_slot(profile, Slot::Challenge(challenge, 0), profile.player()).unwrap();
        let saved = serde_json::to_string(&round.to_form()).unwrap();
        assert_eq!(SavedGame::read(Json::plain(&saved)), Some(round));
        for (right, wrong) in
            [("round\":1", "round\":2"), ("round\":1", "round\":0"), ("moves\":\"", "moves\":\"!")]
        {
            assert_eq!(SavedGame::read(Json::plain(&saved.replace(right, wrong))), None);
        }
    }
}

/// The lines among `texts` that show the secret of a game that was not drawn by chance.
fn with_dealt_secret<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let marks_of_dealt = ["\"date\"", "\"code\"", "\"friend\"", "\"challenge\"", "\"puzzle\""];
    let is_dealt = |line: &str| marks_of_dealt.iter().any(|mark| line.contains(mark));
    texts.into_iter().filter(|line| line.contains("secret") && is_dealt(line)).collect()
}

fn samples() -> [BTreeMap<String, String>; 3] {
    [version_1::stored(), version_2::stored(), version_3::stored()]
}

#[test]
fn the_secrets_that_earlier_releases_stored_are_removed_and_never_exported() {
    for sample in samples() {
        assert!(!with_dealt_secret(sample.values().map(String::as_str)).is_empty());
        let disk = Disk::holding(&sample);
        let backup = disk.open().export();
        assert_eq!(with_dealt_secret(backup.lines()), [""; 0]);
        assert_eq!(with_dealt_secret(disk.contents().values().map(String::as_str)), [""; 0]);
        let christmas = daily_number(today()).to_string();
        assert!(disk.contents().values().all(|text| !text.contains(&christmas)));
    }
}

#[test]
fn a_store_that_an_earlier_release_filled_gains_room() {
    let disk = Disk::holding(&version_3::stored());
    disk.leave_room(0);
    let before = disk.used();
    disk.open().history();
    assert!(disk.used() < before);
    assert_eq!(with_dealt_secret(disk.contents().values().map(String::as_str)), [""; 0]);
}
