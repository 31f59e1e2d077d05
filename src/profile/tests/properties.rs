//! What holds for any play, any merge and any damage.

use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::{Value, json};

use super::{
    common::seeded,
    disk::{Disk, blocked, fresh},
    player::{name, tables, today},
    version_1,
};
use crate::{
    profile::{
        Origin, PhonePlay, Play, Profile, Record, Table,
        format::{self, Saveable},
    },
    rules::{
        Chance, SplitMix64, Status,
        campaign::{self, Item, Level, Phase, Run},
        mystery::{self, Answer, Range},
        phone::{self, Length, Move, Number, Rule, Settings, daily_number},
    },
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

fn any_phone_move(chance: &mut SplitMix64, game: &phone::Game) -> Move {
    let other = Number::draw(game.settings().length(), chance);
    let (wrong, right) = (Move::Guess(other), Move::Guess(game.secret()));
    let help = pick(chance, &[Move::Fact, Move::Fact, Move::Suggestion(other), Move::Pencil]);
    pick(chance, &[wrong, wrong, wrong, help, help, help, right, Move::GiveUp])
}

fn any_campaign_move(chance: &mut SplitMix64) -> campaign::Move {
    use campaign::Move::{Buy, Draw, Guess};
    let n = pick(chance, &[0, 1, 2]);
    pick(chance, &[Draw(n), Guess(n), Guess(n), Buy(Item::Life), Buy(Item::Shrink)])
}

/// Does one thing that a page can ask of a profile; it may well be refused.
fn act(profile: &mut Profile, chance: &mut SplitMix64) {
    let table = pick(chance, &tables());
    match chance.up_to(15) {
        0 => profile.set_player(&name(pick(chance, &["", "A", "<b>\"Zoé\"</b>", "ليلى 🎲"]))),
        1 => profile.restart_phone(any_phone_settings(chance)),
        2 => _ = profile.set_daily_rule(today(), pick(chance, &[Rule::Bac, Rule::Counted])),
        3 => _ = profile.toggle_pencil(table, today()),
        4..=8 => {
            let next = any_phone_move(chance, &profile.board(table));
            let _ = profile.play_phone(table, next, today());
        }
        9 => profile.restart_mystery(mystery::Settings::limited(any_range(chance), 2)),
        10 | 11 => _ = profile.guess_mystery(pick(chance, &[-1, 0, 1])),
        12 => profile.end_run(),
        _ => {
            profile.start_run(&name("A"), pick(chance, Level::ALL));
            profile.win_round(2);
            let _ =
                profile.play_run(campaign::Move::Buy(pick(chance, &[Item::Life, Item::Shrink])));
        }
    }
}

fn reloaded<T: Saveable>(value: &T) -> Option<T> {
    format::decode(&format::encode(value))
}

/// A file of sample records under few ids, so that two files often disagree on one.
fn files() -> impl Strategy<Value = String> {
    vec((0..version_1::RECORDS, 0..5_u8, 0..2_u8), 0..6).prop_map(|choices| {
        let mut file: Value = serde_json::from_str(version_1::EXPORT).unwrap();
        let records = choices.into_iter().map(|(index, id, ended)| {
            let mut record = file["records"][index].clone();
            (record["id"], record["ended"]) = (json!(id.to_string()), json!(ended));
            record
        });
        file["records"] = records.collect();
        file.to_string()
    })
}

fn merged(files: &[&str]) -> String {
    let mut profile = fresh();
    files.iter().for_each(|file| _ = profile.import(file.as_bytes()).unwrap());
    profile.export()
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
        let (numbers, rows) = (game.settings().range().numbers(), game.rows());
        numbers.contains(&game.secret())
            && rows.len() <= game.settings().limit().unwrap_or(usize::MAX)
            && rows.iter().all(|row| numbers.contains(&row.guess()))
            && rows.iter().rev().skip(1).all(|row| row.guess() != game.secret())
    };
    match &record.play {
        Play::Phone(PhonePlay { game, .. }) => {
            let rows = game.rows();
            (1..=game.settings().tries()).contains(&rows.len())
                && game.status() != Status::Playing
                && rows.iter().all(|row| row.guess().length() == game.secret().length())
                && rows.iter().rev().skip(1).all(|row| row.guess() != game.secret())
                && record.date().is_none_or(|date| daily_number(date) == game.secret())
        }
        Play::Mystery(game) => game.status().is_over() && is_sound(game),
        Play::Match { played, .. } => {
            matches!(played.phase(), Phase::Over(_))
                && played.rounds().len() <= campaign::ROUNDS_PER_MATCH
                && played.rounds().iter().all(|round| is_sound(round.game()))
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_reload_at_any_point_finds_the_same_state(seed: u64) {
        let (disk, chance) = (Disk::default(), &mut SplitMix64::new(seed));
        let (mut profile, mut unkept) = (disk.open(), blocked());
        for _ in 0..40 {
            act(&mut unkept, &mut chance.clone());
            act(&mut profile, chance);
            prop_assert_eq!(profile.snapshot(), disk.open().snapshot());
        }
        prop_assert_eq!((profile.faults(), unkept.faults()), (vec![], blocked().faults()));
        prop_assert!(!disk.contents().keys().any(|key| key.contains("damaged")));
        prop_assert_eq!(merged(&[&profile.export()]), profile.export());
    }

    #[test]
    fn saving_then_loading_any_game_is_the_identity(seed: u64) {
        let chance = &mut SplitMix64::new(seed);
        let settings = any_phone_settings(chance);
        let mut phone = PhonePlay { origin: Origin::Drawn, game: phone::Game::draw(settings, chance) };
        let mut asker = phone::ComputerGame::new(settings.rule(), settings.length());
        let limit = pick(chance, &[None, Some(1), Some(99)]);
        let settings = mystery::Settings::new(any_range(chance), limit)?;
        let mut mystery = mystery::Game::draw(settings, chance);
        let mut halver = mystery::ComputerGame::new(settings.range());
        let mut run = Run::new(pick(chance, Level::ALL));
        run.play(campaign::Move::Draw(0))?;

        for _ in 0..60 {
            prop_assert_eq!(&reloaded(&phone).unwrap(), &phone);
            prop_assert_eq!(&reloaded(&asker).unwrap(), &asker);
            prop_assert_eq!(&reloaded(&mystery).unwrap(), &mystery);
            prop_assert_eq!(&reloaded(&halver).unwrap(), &halver);
            prop_assert_eq!(&reloaded(&run).unwrap(), &run);

            let _ = phone.game.play(any_phone_move(chance, &phone.game));
            let _ = mystery.guess(settings.range().draw(chance));
            let _ = run.play(any_campaign_move(chance));
            let (secret, other) = (phone.game.secret(), Number::draw(asker.length(), chance));
            let clue = asker.rule().clue(secret, pick(chance, &[secret, other, other]));
            let answer = pick(chance, &[Answer::Lower, Answer::Higher, Answer::Found]);
            match chance.up_to(4) {
                0 => _ = (asker.take_back(), halver.take_back()),
                1 | 2 => _ = (asker.propose(other), halver.start()),
                _ => _ = (asker.answer(clue), halver.answer(answer)),
            }
        }
    }

    #[test]
    fn merging_is_commutative_associative_and_idempotent(a in files(), b in files(), c in files()) {
        let (ab, bc) = (merged(&[&a, &b]), merged(&[&b, &c]));
        prop_assert_eq!(&ab, &merged(&[&b, &a]));
        prop_assert_eq!(merged(&[&ab, &c]), merged(&[&a, &bc]));
        prop_assert_eq!(&ab, &merged(&[&ab, &ab, &a]));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_mutation_of_a_stored_value_panics_or_yields_an_impossible_game(
        key: Index,
        mutation in mutations(),
    ) {
        let mut stored = version_1::stored();
        let index = key.index(stored.len());
        let text = stored.values_mut().nth(index).unwrap();
        *text = mutated(text, &mutation);

        let mut profile = Disk::holding(&stored).open();
        version_1::read_everything(&mut profile);
        profile.restart_mystery(mystery::Settings::default());
        profile.restart_phone(Settings::default());
        profile.miss(Table::Free, 1, today());
        let _ = profile.next_round();
        profile.end_run();
        prop_assert!(profile.records().iter().all(is_possible));
    }

    #[test]
    fn no_mutation_of_a_file_panics_or_yields_an_impossible_game(changes in vec(mutations(), 1..4)) {
        let file = changes.iter().fold(version_1::EXPORT.to_owned(), |file, m| mutated(&file, m));
        let mut profile = fresh();
        let added = profile.import(file.as_bytes()).map_or(0, |imported| imported.added);
        version_1::read_everything(&mut profile);
        prop_assert_eq!((profile.records().len(), profile.faults()), (added, vec![]));
        prop_assert!(profile.records().iter().all(is_possible));
    }
}
