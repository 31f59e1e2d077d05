//! Properties that hold whatever is played, merged or damaged.

use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::{Value, json};

use super::{
    player::{entered, phone_slots},
    version_1, version_2, version_3, version_4,
    visits::{blocked, fresh},
};
use crate::{
    games::{
        AnyGame, Kind, RestartStep,
        campaign::Action,
        phone::{self, PhoneGame},
        testing::{seeded, today},
    },
    profile::{
        Id, Instant, Profile,
        saves::{Record, Slot},
    },
    rules::{
        Chance, SplitMix64, Status,
        campaign::{self, Item, Level, Phase},
        mystery::{self, Range},
        phone::{Length, Number, Rule, Settings, daily_number},
    },
    store::disk::Disk,
};

fn pick<T: Copy>(chance: &mut SplitMix64, choices: &[T]) -> T {
    choices[chance.up_to(choices.len() as u64 - 1) as usize]
}

fn any_phone_settings(chance: &mut SplitMix64) -> Settings {
    Settings::default()
        .with_rule(pick(chance, &[Rule::Bac, Rule::Counted]))
        .with_length(pick(chance, &[Length::MIN, Length::STANDARD, Length::MAX]))
        .with_strict(pick(chance, &[true, false]))
        .with_hints(pick(chance, &[true, true, false]))
        .with_tries(pick(chance, &[3, 6, 12]))
        .unwrap()
}

fn any_range(chance: &mut SplitMix64) -> Range {
    Range::new(pick(chance, &[-1_000_000_000, -3, 0]), pick(chance, &[1, 1_000_000_000])).unwrap()
}

/// Does one thing that a page can ask of a profile; it may well be refused.
fn act(profile: &Profile, chance: &mut SplitMix64) {
    let slot = pick(chance, &phone_slots());
    match chance.up_to(15) {
        0 => _ = profile.play_as(pick(chance, &["", "A", "<b>\"Zoé\"</b>", "ليلى 🎲"])),
        1 | 2 => {
            let steps = [RestartStep::Apply(any_phone_settings(chance)), RestartStep::Confirm];
            profile.phone(slot, steps.map(Into::into));
        }
        3 => _ = profile.phone(slot, [phone::Action::TogglePencil]),
        4..=8 => {
            let secret = profile.board(slot).secret();
            let other = Number::draw(secret.length(), chance);
            profile.phone(slot, entered(pick(chance, &[secret, other, other, other])));
        }
        9 => {
            let steps = [
                RestartStep::Apply(mystery::Settings::limited(any_range(chance), 2)),
                RestartStep::Confirm,
            ];
            profile.mystery(steps.map(Into::into));
        }
        10 | 11 => _ = profile.mystery(entered(pick(chance, &[-1, 0, 1]))),
        12 => profile.end_run(),
        _ => {
            profile.start_run("A", pick(chance, Level::ALL));
            profile.win_round(2);
            profile.campaign([Action::Buy(pick(chance, &[Item::Life, Item::Shrink]))]);
        }
    }
}

/// A file of one player's records under few ids, so that two files often disagree on one.
fn files() -> impl Strategy<Value = String> {
    vec((0..version_1::RECORDS, 0..5_u8, 0..2_u8), 0..6).prop_map(|choices| {
        let mut file: Value = serde_json::from_str(version_1::EXPORT).unwrap();
        let records = choices.into_iter().map(|(index, id, ended)| {
            let mut record = file["records"][index].clone();
            (record["id"], record["ended"]) = (json!(id.to_string()), json!(ended));
            record["by"] = json!("0123456789abcdef");
            record
        });
        file["records"] = records.collect();
        file.to_string()
    })
}

/// The ids, times and games of the records that `files` leave.
fn merged(files: &[&str]) -> Vec<(Id, Instant, AnyGame)> {
    let profile = fresh();
    profile.import_all(files);
    profile.records().into_iter().map(|record| (record.id, record.ended, record.game)).collect()
}

/// Changes one word or number of `text`, which mostly leaves it JSON.
fn mutated(text: &str, (place, change): &(Index, String)) -> String {
    let is_inside = |c: char| c.is_alphanumeric() || c == '_';
    let mut pieces: Vec<String> = text.split_inclusive(|c| !is_inside(c)).map(Into::into).collect();
    let mut words: Vec<_> =
        pieces.iter_mut().filter(|piece| piece.starts_with(is_inside)).collect();
    let word = place.get_mut(&mut words);
    **word = format!("{change}{}", word.trim_start_matches(is_inside));
    pieces.concat()
}

fn mutations() -> impl Strategy<Value = (Index, String)> {
    let words = "|null|true|give-up|life|shrink|hint|pencil|secret:3|start|found|daily|51784218";
    let limits = "2147483647|-2147483648|4294967295|9007199254740991|9223372036854775807";
    (any::<Index>(), prop_oneof!["-?[0-9]{1,2}", "[0-9]{1,20}", words, limits, "(?s).{1,3}"])
}

/// Checks a record against the rules, without the code that loaded it.
fn is_possible(record: &Record) -> bool {
    let is_sound = |game: &mystery::Game| {
        let numbers = game.settings().range().numbers();
        let rows = game.rows();
        numbers.contains(&game.secret())
            && rows.len() <= game.settings().limit().unwrap_or(usize::MAX)
            && rows.iter().all(|row| numbers.contains(&row.guess()))
            && rows.iter().rev().skip(1).all(|row| row.guess() != game.secret())
    };
    match &record.game {
        AnyGame::Phone(PhoneGame { game, .. }) => {
            let rows = game.rows();
            (1..=game.settings().tries()).contains(&rows.len())
                && game.status() != Status::Playing
                && rows.iter().all(|row| row.guess().length() == game.secret().length())
                && rows.iter().rev().skip(1).all(|row| row.guess() != game.secret())
                && record.slot().date().is_none_or(|date| daily_number(date) == game.secret())
        }
        AnyGame::Mystery(game) => game.status().is_over() && is_sound(game),
        AnyGame::Puzzle(played) => played.game.status().is_over(),
        AnyGame::PhoneComputer(_) | AnyGame::MysteryComputer(_) => false,
        AnyGame::Campaign(run) => {
            let played = run.current();
            matches!(played.phase(), Phase::Over(_))
                && played.rounds().len() <= campaign::ROUNDS_PER_MATCH
                && played.rounds().iter().all(|round| is_sound(round.game()))
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_reload_at_any_point_finds_the_same_state(seed: u64) {
        let disk = Disk::default();
let chance = &mut SplitMix64::new(seed);
        let profile = disk.open();
let unkept = blocked();
        for _ in 0..40 {
            act(&unkept, &mut chance.clone());
            act(&profile, chance);
            prop_assert_eq!(profile.snapshot(), disk.open().snapshot());
        }
        prop_assert_eq!((profile.faults(), unkept.faults()), (vec![], blocked().faults()));
        prop_assert!(!disk.contents().keys().any(|key| key.contains("damaged")));
        let elsewhere = fresh();
        elsewhere.import(&profile.export()).unwrap();
        prop_assert_eq!(elsewhere.records(), profile.records());
    }

    #[test]
    fn neither_the_order_of_imports_nor_repeating_one_matters(a in files(), b in files(), c in files()) {
        prop_assert_eq!(merged(&[&a, &b, &c]), merged(&[&c, &a, &b, &a]));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_mutation_of_a_stored_value_panics_or_yields_an_impossible_game(
        sample in prop_oneof![Just(version_1::stored()), Just(version_2::stored()), Just(version_3::stored()), Just(version_4::stored())],
        key: Index,
        mutation in mutations(),
    ) {
        let mut stored = sample;
        let index = key.index(stored.len());
        let text = stored.values_mut().nth(index).unwrap();
        *text = mutated(text, &mutation);

        let profile = Disk::holding(&stored).open();
        version_1::read_everything(&profile);
        profile.restart_mystery();
        profile.restart_phone(Settings::default());
        profile.miss(Slot::Free(Kind::Phone), 1, today());
        profile.campaign([Action::NextRound]);
        profile.end_run();
        prop_assert!(profile.records().iter().all(is_possible));
    }

    #[test]
    fn no_mutation_of_a_file_panics_or_yields_an_impossible_game(
        sample in prop_oneof![Just(version_1::EXPORT), Just(version_2::EXPORT), Just(version_3::EXPORT), Just(version_4::EXPORT)],
        changes in vec(mutations(), 1..4),
    ) {
        let file = changes.iter().fold(sample.to_owned(), |file, m| mutated(&file, m));
        let profile = fresh();
        let added = profile.import(&file).map_or(0, |[added, ..]| added);
        version_1::read_everything(&profile);
        prop_assert_eq!((profile.records().len(), profile.faults()), (added, vec![]));
        prop_assert!(profile.records().iter().all(is_possible));
    }
}
