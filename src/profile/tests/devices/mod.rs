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
use super::visits::{fresh, reset_clock};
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
        if !player.name.is_anonymous() {
            lines.push(format!("{:?}", player.name));
        }
        for line in belongings(profile, player) {
            lines.push(format!("{:?} has {line}", player.name));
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
        // The id given to a game from a hand-in depends on the other finishes that were here first.
        let id = if record.id.is_derived() { "handed in" } else { record.id.as_str() };
        lines.insert(format!("{id} {} {counts} {}", record.ended, json!(record.game.save())));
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

/// Compares two browsers, apart from the records of format 1 if their player `is_disputed`. On
/// failure it shows the lines that only one side has, and the players and joins of each.
#[track_caller]
fn assert_agree(one: &Profile, other: &Profile, is_disputed: bool, law: &str) {
    let sides = [one, other].map(|side| {
        let mut lines = everything(side);
        lines.retain(|line| !(is_disputed && line.contains(" has old-")));
        (side, lines)
    });
    if sides[0].1 == sides[1].1 {
        return;
    }
    let mut report = law.to_owned();
    for ((side, lines), (_, other_lines)) in sides.iter().zip(sides.iter().rev()) {
        report += "\nOnly on one side:\n";
        for line in lines.iter().filter(|line| !other_lines.contains(line)) {
            report += &format!("{line}\n");
        }
        for line in side.export().lines().take_while(|line| !line.contains("challenges")) {
            report += &format!("{line}\n");
        }
    }
    panic!("{report}");
}

fn check(seed: u64) {
    // Ids are made from the time, so a seed gives the same case only on the same clock.
    reset_clock();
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
        assert_agree(&forwards, &backwards, false, "order and repeats change nothing");
    }

    world.exchange_files();
    let reloaded = world.disks[0].open();
    let is_disputed = world.has_record_with_two_named_players(&reloaded);
    for device in &world.devices {
        assert_agree(
            device,
            &reloaded,
            is_disputed,
            "devices agree once they have exchanged files",
        );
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
