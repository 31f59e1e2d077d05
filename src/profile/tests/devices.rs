//! The laws of merging, on three devices that play at random and exchange files of every format.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{
    merging::{hand_in, move_in},
    older_files::old_file,
    player::{name, phone_slots},
    visits::fresh,
};
use crate::{
    games::testing::{seeded, today},
    profile::{
        Id, Profile,
        backup::{self, Scope},
        operations::merging::Arrival,
        players::{
            add_player, change_player,
            claim::{claim, joined, questions, unjoin},
            current_player, rename_player, restore,
        },
        saves::{Record, game_in_slot, playable_games},
    },
    rules::{Chance, SplitMix64, campaign::Level, mystery::Answer, phone::Settings},
    store::disk::Disk,
};

const STEPS: usize = 50;

/// All that devices must agree on: each player's name, records and games under way. Ids are left
/// out, since each device knows a player by its own.
pub(super) fn everything(profile: &Profile) -> Vec<String> {
    let (history, games) = (profile.history(), playable_games(profile));
    let players = history.players.sorted().into_iter().filter_map(|player| {
        let records = history.of(player.id).map(|record| {
            let (id, counts) = (&record.id, history.counts(record));
            format!("{id} {} {counts} {}", record.ended, json!(record.game.save()))
        });
        let games = games.iter().filter(|game| player.identity(game.by).is_some());
        let games = games.map(|game| format!("{} {}", game.id, json!(game.game.save())));
        let all = BTreeSet::from_iter(records.chain(games));
        let is_unused = all.is_empty() && player.name.is_anonymous();
        (!is_unused).then(|| format!("{:?} {all:#?}", player.name))
    });
    crate::sorting::sorted(players, Ord::cmp)
}

/// A file or a hand-in on its way.
type Post = Box<dyn Fn(&Profile)>;

struct World {
    chance: SplitMix64,
    disks: [Disk; 3],
    devices: [Profile; 3],
    post: Vec<Post>,
    /// The games that were ended on some device.
    ended: BTreeSet<Id>,
    /// Format 2 wrote a joined player's games under one id, and so cannot be told of an undoing.
    has_format_2: bool,
}

impl World {
    /// The first device comes from version 1, and has once exported its records. The second has
    /// claimed the player of the third.
    fn new(seed: u64) -> Self {
        let old = old_file("Léa", &["old-1", "old-2"]);
        let file: Value = serde_json::from_str(&old).unwrap();
        let stored = |data: &Value| json!({ "version": 1, "data": data }).to_string();
        let records = file["records"].as_array().unwrap().iter();
        let keys = records
            .map(|one| (format!("devinettes.record.{}", one["id"].as_str().unwrap()), stored(one)))
            .chain([("devinettes.player".to_owned(), stored(&json!("Léa")))]);
        let disks = [Disk::holding(&keys.collect()), Disk::default(), Disk::default()];
        let has_format_2 = seed.is_multiple_of(2);
        let devices = disks.each_ref().map(Disk::open);
        devices[2].play_as("Amel");
        move_in(&devices[2], &devices[1]);
        Self {
            chance: SplitMix64::new(seed),
            post: vec![posted(old), posted(devices[1].export())],
            devices,
            disks,
            ended: BTreeSet::new(),
            has_format_2,
        }
    }

    fn step(&mut self) {
        let chance = &mut self.chance;
        let device = &self.devices[chance.up_to(2) as usize];
        let [.., challenge] = phone_slots();
        match chance.up_to(11) {
            0..=4 => self.ended.extend(play(device, chance)),
            5 | 6 => {
                meet(device, chance, !self.has_format_2);
                self.post.push(posted(device.export()));
            }
            7 if device.saved(challenge).is_some() => {
                let hand_in = hand_in(device, challenge);
                self.post.push(Box::new(move |to| assert_ne!(hand_in(to), Arrival::NoRoom)));
            }
            7 | 8 => {
                let scope =
                    *pick(chance, &[Scope::Everyone, Scope::Player(device.player())]).unwrap();
                let file = backup::export(device, scope);
                let is_older = self.has_format_2 && chance.up_to(1) == 0;
                self.post.push(posted(if is_older { in_format_2(device, &file) } else { file }));
            }
            _ => pick(chance, &self.post[self.post.len().saturating_sub(4)..]).unwrap()(device),
        }
    }

    /// Each device imports what the others export now, in an order of its own.
    fn exchange(&mut self) {
        let mut files = self.devices.each_ref().map(Profile::export);
        for device in &self.devices {
            files.swap(0, self.chance.up_to(2) as usize);
            files.iter().for_each(|file| _ = device.import(file).unwrap());
        }
    }
}

fn posted(file: String) -> Post {
    Box::new(move |to| assert_eq!(to.import(&file).unwrap()[2], 0))
}

fn pick<'a, T>(chance: &mut SplitMix64, choices: &'a [T]) -> Option<&'a T> {
    choices.get(chance.up_to(choices.len().saturating_sub(1) as u64) as usize)
}

/// The ids of the games under way. A challenge's copies have several, and are left out.
fn under_way(profile: &Profile) -> BTreeSet<Id> {
    let games = playable_games(profile).into_iter();
    games.filter(|game| game.origin.deal().is_none()).map(|game| game.id).collect()
}

/// Makes a move or ends a game, and returns what has ended.
fn play(device: &Profile, chance: &mut SplitMix64) -> Vec<Id> {
    let (before, slot) = (under_way(device), *pick(chance, &phone_slots()).unwrap());
    let shown = game_in_slot(device, slot, device.player()).map(|game| game.id);
    match chance.up_to(11) {
        0..=2 => device.miss(slot, 1, today()),
        3 | 4 => {
            device.find(slot, 1, today());
            // A second go at a day's number is hidden by this result, and has not ended.
            return shown.into_iter().collect();
        }
        5 => device.restart_phone(Settings::default()),
        6 | 7 => {
            device.start_run(current_player(device).name.as_str(), Level::Easy);
            (0..2).for_each(|_| device.win_round(1 + chance.up_to(1) as usize));
        }
        8 => device.end_run(),
        9 => device.answer(Answer::Lower),
        10 => device.answer(Answer::Found),
        _ => device.restart_halving(),
    }
    before.difference(&under_way(device)).cloned().collect()
}

/// Does something to the players.
fn meet(device: &Profile, chance: &mut SplitMix64, may_unjoin: bool) {
    let players = Vec::from_iter(device.history().players.sorted().iter().map(|player| player.id));
    let other = *pick(chance, &players).unwrap();
    let given = name(pick(chance, &["Amel", "Bilel", "Zoé"]).unwrap());
    match chance.up_to(7) {
        0 => _ = add_player(device, given),
        1 | 2 => _ = rename_player(device, given),
        3 => {
            if device.history().players.get(other).unwrap().is_imported {
                restore(device, &[other]);
            }
            change_player(device, other);
        }
        4 | 5 if may_unjoin => {
            // The records that a name of format 1 shares with an id have no one owner.
            let is_old = |record: &Record| {
                record.player == device.player() && record.id.as_str().starts_with("old")
            };
            if !device.records().iter().any(is_old) {
                pick(chance, &joined(device)).inspect(|&&(id, _)| unjoin(device, id));
            }
        }
        _ => _ = questions(device, other).map(|_| claim(device, other)),
    }
}

/// `file` as version 2 would write it: no ending, and a player's ids all made the first.
fn in_format_2(device: &Profile, file: &str) -> String {
    let (mut file, history) = (serde_json::from_str::<Value>(file).unwrap(), device.history());
    let player =
        |id: &Value| history.players.get(serde_json::from_value(id.clone()).unwrap()).unwrap();
    let mut players = BTreeMap::new();
    for one in file["players"].as_array().unwrap().iter().map(|entry| player(&entry["id"])) {
        let (id, name, named) = (one.id, one.name.as_str(), one.named);
        players.insert(
            id,
            json!({ "id": id, "name": name, "named": named, "joined": one.ids()[1..] }),
        );
    }
    for list in ["games", "records"] {
        for game in file[list].as_array_mut().unwrap() {
            game["by"] = json!(player(&game["by"]).id);
        }
    }
    json!({
        "format": "devinettes", "version": 2, "players": Vec::from_iter(players.values()),
        "games": file["games"], "records": file["records"],
    })
    .to_string()
}

fn check(seed: u64) {
    let mut world = World::new(seed);
    (0..STEPS).for_each(|_| world.step());

    let [forwards, backwards] = [fresh(), fresh()];
    world.post.iter().for_each(|post| post(&forwards));
    world.post.iter().rev().chain(&world.post[..1]).for_each(|post| post(&backwards));
    assert_eq!(everything(&forwards), everything(&backwards), "order and repeats");

    // The second exchange brings what a join, undone by the first, had hidden.
    world.exchange();
    world.exchange();
    let expected = everything(&world.disks[0].open());
    for device in &world.devices {
        assert_eq!(everything(device), expected, "devices agree");
        assert!(under_way(device).is_disjoint(&world.ended), "nothing ended lives");
    }
    world.post.iter().for_each(|post| post(&world.devices[1]));
    assert!(under_way(&world.devices[1]).is_disjoint(&world.ended), "no old file revives a game");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(16) })]

    #[test]
    fn three_devices_come_to_agree_and_nothing_that_ended_lives(seed: u64) {
        check(seed);
    }
}
