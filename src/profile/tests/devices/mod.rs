//! The laws of merging, on three devices that play at random and exchange files of every format.
//!
//! `DEVINETTES_MERGE_CASES=2000 cargo test --lib three_devices` tries more than the usual 16 cases.

mod actions;
mod format_2;
mod world;

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;

use self::world::World;
use super::visits::fresh;
use crate::{
    games::testing::seeded,
    profile::{
        Profile,
        challenges::class,
        data::{Mergeable, Player, Program},
        saves::playable_games,
    },
    sorting::sorted,
};

const STEPS: usize = 60;
const USUAL_CASES: u32 = 16;

/// All that devices must agree on: each player's name, records, games under way and programs, and
/// each class's list and table.
pub(super) fn everything(profile: &Profile) -> Vec<String> {
    let mut lines = Vec::new();
    for player in profile.history().players.sorted() {
        let theirs = belongings(profile, player);
        if !theirs.is_empty() || !player.name.is_anonymous() {
            lines.push(format!("{:?} {theirs:#?}", player.name));
        }
    }
    for stored in profile.repository.all_challenges() {
        let table = class::table(profile, stored.invitation.challenge);
        let rows = table.rows.iter().map(|row| {
            let assignments = Vec::from_iter(row.pupils.iter().map(|pupil| &pupil.assignment));
            let assignments = sorted(assignments, Ord::cmp);
            let place = (row.name(), row.line, assignments);
            format!("{place:?} {:?} saw the answers: {}", row.tally, row.saw_answers())
        });
        lines.push(format!("{:?} {:#?}", stored.list, sorted(rows, Ord::cmp)));
    }
    sorted(lines, Ord::cmp)
}

/// What `player` has. Their ids are left out, because each device knows them by a different one.
fn belongings(profile: &Profile, player: &Player) -> BTreeSet<String> {
    let history = profile.history();
    let mut lines = BTreeSet::new();
    for record in history.of(player.id) {
        let counts = history.counts(record);
        lines.insert(format!(
            "{} {} {counts} {}",
            record.id,
            record.ended,
            json!(record.game.save())
        ));
    }
    for saved in playable_games(profile) {
        let is_hidden_by_result = history.result(player.id, saved.slot()).is_some();
        if player.identity(saved.by).is_some() && !is_hidden_by_result {
            lines.insert(format!("{} {}", saved.id, json!(saved.game.save())));
        }
    }
    let programs = player.ids().into_iter();
    let programs = programs.filter_map(|id| profile.repository.program(id, actions::EXERCISE));
    if let Some(program) = programs.reduce(Program::merge) {
        lines.insert(format!("{:?} {:?}", program.versions().first(), program.solved()));
    }
    lines
}

/// On failure, it shows the lines that only one side has, and the players and joins of each.
#[track_caller]
fn assert_agree(one: &Profile, other: &Profile, law: &str) {
    if everything(one) == everything(other) {
        return;
    }
    let mut report = law.to_owned();
    for (side, other_side) in [(one, other), (other, one)] {
        let other_text = everything(other_side).join("\n");
        report += "\nOnly on one side:\n";
        for line in everything(side).join("\n").lines().filter(|line| !other_text.contains(line)) {
            report += &format!("{line}\n");
        }
        for line in side.export().lines().take_while(|line| !line.contains("challenges")) {
            report += &format!("{line}\n");
        }
    }
    panic!("{report}");
}

fn check(seed: u64) {
    let mut world = World::new(seed);
    for _ in 0..STEPS {
        world.step();
    }

    let forwards = fresh();
    for delivery in &world.post {
        delivery(&forwards);
    }
    let backwards = fresh();
    for delivery in world.post.iter().rev().chain(&world.post[..1]) {
        delivery(&backwards);
    }
    if !world.has_record_with_two_named_players(&forwards) {
        assert_agree(&forwards, &backwards, "order and repeats change nothing");
    }

    world.exchange_files();
    let reloaded = world.disks[0].open();
    for device in &world.devices {
        assert_agree(device, &reloaded, "devices agree once they have exchanged files");
        world.assert_nothing_that_ended_is_under_way(device);
        world.assert_every_other_game_is_there(device);
        world.assert_remarks_are_those_made_in_play(device);
    }

    for delivery in &world.post {
        delivery(&world.devices[1]);
    }
    world.assert_nothing_that_ended_is_under_way(&world.devices[1]);
    world.assert_every_other_game_is_there(&world.devices[1]);
}

fn cases() -> u32 {
    std::env::var("DEVINETTES_MERGE_CASES").map_or(USUAL_CASES, |cases| cases.parse().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(cases()) })]

    #[test]
    fn three_devices_come_to_agree_and_only_a_player_ends_a_game(seed: u64) {
        check(seed);
    }
}
