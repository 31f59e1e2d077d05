//! Three devices, the files on their way between them, and a note of what their players have done.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    actions::{self, class_challenge, pick},
    format_2::in_format_2,
};
use crate::{
    profile::{
        Id, PlayerId, Profile,
        backup::{self, Scope},
        challenges,
        data::SavedGame,
        operations::merging::Arrival,
        saves::{games_under_way, playable_games},
        tests::{
            merging::{hand_in, move_in},
            older_files::old_file,
            player::phone_slots,
        },
    },
    rules::{Chance, SplitMix64},
    store::disk::Disk,
};

/// A file or a hand-in that was sent. Calling it gives it to a device.
type Delivery = Box<dyn Fn(&Profile)>;

pub(super) struct World {
    chance: SplitMix64,
    pub(super) disks: [Disk; 3],
    pub(super) devices: [Profile; 3],
    /// Everything that was sent, oldest first. It may arrive late, twice or never.
    pub(super) post: Vec<Delivery>,
    /// Every game that was under way after some move, as it then was.
    played: Vec<SavedGame>,
    /// The games that a player has ended, on any device.
    ended: BTreeSet<Id>,
    /// The pupils who were marked, as they played, for having had the answers open.
    marked: BTreeSet<PlayerId>,
    /// The pupils whose hand-ins say so. Those hand-ins may never have arrived.
    marked_in_hand_ins: BTreeSet<PlayerId>,
    /// The ids to which the files give a record that comes from format 1.
    old_record_players: BTreeSet<PlayerId>,
    /// Whether some files are in format 2. It cannot tell joined ids apart, so no join is undone.
    has_format_2: bool,
}

impl World {
    /// The first device comes from format 1, and has once exported its records. The second has
    /// claimed the player of the third.
    pub(super) fn new(seed: u64) -> Self {
        let old = old_file("Léa", &["old-1", "old-2"]);
        let disks = [disk_of_format_1(&old, "Léa"), Disk::default(), Disk::default()];
        let devices = disks.each_ref().map(Disk::open);
        devices[2].play_as("Amel");
        move_in(&devices[2], &devices[1]);
        Self {
            chance: SplitMix64::new(seed),
            post: vec![file_delivery(old), file_delivery(devices[1].export())],
            devices,
            disks,
            played: Vec::new(),
            ended: BTreeSet::new(),
            marked: BTreeSet::new(),
            marked_in_hand_ins: BTreeSet::new(),
            old_record_players: BTreeSet::new(),
            has_format_2: seed.is_multiple_of(2),
        }
    }

    pub(super) fn step(&mut self) {
        let index = self.chance.up_to(2) as usize;
        let device = &self.devices[index];
        match self.chance.up_to(15) {
            0..=5 => self.play(index),
            6 | 7 => {
                actions::manage_players(device, &mut self.chance, !self.has_format_2);
                self.post_file(device.export());
            }
            8 => actions::teach(device, &mut self.chance),
            9 => actions::write_program(device, &mut self.chance),
            10 => self.send_hand_in(index),
            11 => self.send_file(index),
            12 => self.cross_files(index, (index + 1) % 3),
            _ => {
                let recent = &self.post[self.post.len().saturating_sub(4)..];
                pick(&mut self.chance, recent).unwrap()(device);
            }
        }
    }

    /// Each device imports what all three export now, in an order of its own.
    pub(super) fn exchange_files(&mut self) {
        // A device may join two ids when it finds that they share a record. The others hear of that
        // join in the second round.
        for _ in 0..2 {
            let mut files = self.devices.each_ref().map(Profile::export);
            for device in &self.devices {
                files.swap(0, self.chance.up_to(2) as usize);
                for file in &files {
                    device.import(file).unwrap();
                }
            }
            for file in &files {
                self.note_old_record_player(file);
            }
        }
    }

    /// Whether the files give the records of format 1 to two ids that `reader`, who has imported them
    /// all, knows under names of their own. That is the one case in which the order of imports
    /// matters, as `docs/saved-data.md` explains.
    pub(super) fn has_record_with_two_named_players(&self, reader: &Profile) -> bool {
        let identities =
            self.old_record_players.iter().filter_map(|&id| reader.repository.identity(id));
        identities.filter(|identity| identity.named_at > 0).count() > 1
    }

    pub(super) fn assert_nothing_that_ended_is_under_way(&self, device: &Profile) {
        for game in playable_games(device) {
            // A round of a challenge has another id in a hand-in, so its id proves nothing.
            let has_ended = game.origin.deal().is_none() && self.ended.contains(&game.id);
            assert!(!has_ended, "a game that ended is under way again: {game:?}");
        }
    }

    /// A game that nobody ended must still be playable, and at least as far on as it ever was. The
    /// exception is a second attempt at a game that is played once, which a result has replaced.
    pub(super) fn assert_every_other_game_is_there(&self, device: &Profile) {
        let history = device.history();
        let playable = playable_games(device);
        for game in self.played.iter().filter(|game| !self.ended.contains(&game.id)) {
            let is_there = playable
                .iter()
                .any(|copy| copy.is_copy_of(game) && copy.progress() >= game.progress());
            let is_replaced = if self.has_format_2 {
                history.result(history.players.owner_of(game.by), game.slot()).is_some()
            } else {
                history.was_finished_by(game.by, game.slot())
            };
            assert!(is_there || is_replaced, "a game that nobody ended is gone: {game:?}");
        }
    }

    /// Every remark about the answers reaches every device, and no import makes up another.
    pub(super) fn assert_remarks_are_those_made_in_play(&self, device: &Profile) {
        let history = device.history();
        let players = |ids: &BTreeSet<PlayerId>| {
            BTreeSet::from_iter(ids.iter().map(|&id| history.players.owner_of(id)))
        };
        assert!(players(&marked_on(device)).is_superset(&players(&self.marked)));
        let handed_in = &self.marked_in_hand_ins;
        assert!(
            marked_on(device).iter().all(|id| self.marked.contains(id) || handed_in.contains(id))
        );
    }

    /// Plays on one device, and checks that this ends no game but one that a page was showing.
    fn play(&mut self, index: usize) {
        let device = &self.devices[index];
        let shown = games_under_way(device);
        let before = playable_games(device);
        let marked_before = marked_on(device);
        actions::play(device, &mut self.chance);

        let after = playable_games(device);
        for game in before {
            if shown.iter().any(|shown| shown.id == game.id) {
                if !after.iter().any(|later| later.id == game.id) {
                    self.ended.insert(game.id);
                }
            } else if !game.slot().is_played_once() {
                assert!(after.iter().any(|later| later.id == game.id), "a waiting game is gone");
            }
        }
        for game in after {
            if !self.played.contains(&game) {
                self.played.push(game);
            }
        }

        for &id in marked_on(device).difference(&marked_before) {
            assert!(device.repository.has_opened_answers(class_challenge().challenge));
            self.marked.insert(id);
        }
    }

    fn send_hand_in(&mut self, index: usize) {
        let device = &self.devices[index];
        let invitation = class_challenge();
        let [.., chosen_number] = phone_slots();
        if !challenges::games(device, invitation.challenge).is_empty() {
            let sent = device.hand_in(&invitation).unwrap();
            if sent.saw_answers {
                self.marked_in_hand_ins.insert(sent.player.into());
            }
            self.post.push(Box::new(move |teacher| {
                challenges::collect(teacher, invitation.challenge, vec![Ok(sent.clone())]);
            }));
        }
        if device.saved(chosen_number).is_some() {
            let deliver = hand_in(device, chosen_number);
            self.post.push(Box::new(move |teacher| assert_ne!(deliver(teacher), Arrival::NoRoom)));
        }
    }

    fn send_file(&mut self, index: usize) {
        let device = &self.devices[index];
        let class = Scope::Class(class_challenge().challenge);
        let scopes = [Scope::Everyone, Scope::Player(device.player()), class];
        let mut file = backup::export(device, *pick(&mut self.chance, &scopes).unwrap());
        if self.has_format_2 && self.chance.up_to(1) == 0 {
            file = in_format_2(device, &file);
        }
        self.post_file(file);
    }

    fn post_file(&mut self, file: String) {
        self.note_old_record_player(&file);
        self.post.push(file_delivery(file));
    }

    fn note_old_record_player(&mut self, file: &str) {
        let contents: Value = serde_json::from_str(file).unwrap();
        for record in contents["records"].as_array().unwrap() {
            if record["id"] == "old-1" {
                self.old_record_players
                    .insert(serde_json::from_value(record["by"].clone()).unwrap());
            }
        }
    }

    /// Two devices both export before either imports.
    fn cross_files(&self, one: usize, other: usize) {
        let from_one = self.devices[one].export();
        let from_other = self.devices[other].export();
        self.devices[one].import(&from_other).unwrap();
        self.devices[other].import(&from_one).unwrap();
    }
}

fn file_delivery(file: String) -> Delivery {
    Box::new(move |device| {
        let [_added, _known, impossible] = device.import(&file).unwrap();
        assert_eq!(impossible, 0);
    })
}

/// The storage of a browser of format 1 that holds the records of `file`.
fn disk_of_format_1(file: &str, player: &str) -> Disk {
    let file: Value = serde_json::from_str(file).unwrap();
    let stored = |data: &Value| json!({ "version": 1, "data": data }).to_string();
    let mut values = vec![("devinettes.player".to_owned(), stored(&json!(player)))];
    for record in file["records"].as_array().unwrap() {
        values.push((
            format!("devinettes.record.{}", record["id"].as_str().unwrap()),
            stored(record),
        ));
    }
    Disk::holding(&values.into_iter().collect())
}

/// The ids that `device` has marked for having had the answers of the class's challenge open.
fn marked_on(device: &Profile) -> BTreeSet<PlayerId> {
    let stored = device.repository.challenge(class_challenge().challenge);
    stored.into_iter().flat_map(|stored| stored.saw_answers).collect()
}
