//! The things that someone at one device may do, each chosen at random.

use crate::{
    challenge::{ClassList, Invitation},
    games::{exercises::Exercise, testing::today},
    profile::{
        Profile,
        challenges::{self, class},
        players::{
            add_player, change_player,
            claim::{claim, question_before_claim},
            restore,
        },
        programs,
        saves::Record,
        tests::{
            class::lesson,
            naming::{joined, rename_player, unjoin},
            player::{name, phone_slots},
        },
    },
    rules::{Chance, SplitMix64, campaign::Level, mystery::Answer, phone::Settings},
};

pub(super) const EXERCISE: Exercise = Exercise::Mystery;

/// The challenge that the class plays. Each pupil has secrets of their own in it.
pub(super) fn class_challenge() -> Invitation {
    lesson(1, "Lundi")
}

pub(super) fn pick<'a, T>(chance: &mut SplitMix64, choices: &'a [T]) -> Option<&'a T> {
    choices.get(chance.up_to(choices.len().saturating_sub(1) as u64) as usize)
}

/// Makes a move in some game, or ends one.
pub(super) fn play(device: &Profile, chance: &mut SplitMix64) {
    let slot = *pick(chance, &phone_slots()).unwrap();
    match chance.up_to(14) {
        0..=2 => device.miss(slot, 1, today()),
        3 | 4 => device.find(slot, 1, today()),
        5 => device.restart_phone(Settings::default()),
        6 | 7 => {
            device.start_run(device.current_player().name.as_str(), Level::Easy);
            for _ in 0..2 {
                device.win_round(1 + chance.up_to(1) as usize);
            }
        }
        8 => device.end_run(),
        9 => device.answer(Answer::Lower),
        10 => device.answer(Answer::Found),
        11 => device.restart_halving(),
        _ => play_in_class(device, chance),
    }
}

fn play_in_class(device: &Profile, chance: &mut SplitMix64) {
    let invitation = class_challenge();
    challenges::remember(device, &invitation);
    let games = challenges::games(device, invitation.challenge);
    let finished = games.iter().filter(|game| game.is_over()).count();
    if finished < invitation.challenge.games() {
        device.play_round(&invitation, finished, 1, chance.up_to(1) == 0);
    }
}

/// Adds, renames, restores, joins or separates a player.
pub(super) fn manage_players(device: &Profile, chance: &mut SplitMix64, may_separate: bool) {
    let history = device.history();
    let players = history.players.sorted();
    let other = pick(chance, &players).unwrap();
    let new_name = name(pick(chance, &["Amel", "Bilel", "Zoé"]).unwrap());
    match chance.up_to(7) {
        0 => _ = add_player(device, new_name),
        1 | 2 => _ = rename_player(device, new_name),
        3 => {
            if other.is_imported {
                restore(device, &[other.id]);
            }
            change_player(device, other.id);
        }
        4 | 5 if may_separate => {
            // A record of format 1 may be claimed by two ids. If those are separated, each device
            // leaves it with the id that it heard of first.
            let is_from_format_1 = |record: &Record| {
                record.player == device.player() && record.id.as_str().starts_with("old")
            };
            if !device.records().iter().any(is_from_format_1)
                && let Some(&(id, _)) = pick(chance, &joined(device))
            {
                unjoin(device, id);
            }
        }
        _ => {
            if question_before_claim(device, other.id).is_ok() {
                claim(device, other.id);
            }
        }
    }
}

/// Opens the class page, and perhaps pastes a class list or gives a row to one of its lines.
pub(super) fn teach(device: &Profile, chance: &mut SplitMix64) {
    let invitation = class_challenge();
    challenges::teach(device, &invitation);
    let table = class::table(device, invitation.challenge);
    if chance.up_to(1) == 0 || table.list.is_empty() {
        let names = pick(chance, &["Amel\nBilel\nZoé", "Zoé\nAmel\nAmel"]).unwrap();
        class::set_list(device, invitation.challenge, ClassList::new(names).unwrap());
    } else if let Some(row) = pick(chance, &table.rows) {
        let line = *pick(chance, &[None, Some(0), Some(1), Some(2)]).unwrap();
        class::assign(device, &table, row, line);
    }
}

/// Edits the current player's program, or passes one of its steps.
pub(super) fn write_program(device: &Profile, chance: &mut SplitMix64) {
    if chance.up_to(1) == 0 {
        programs::edit_program(device, EXERCISE, format!("x = {}", chance.up_to(2)));
    } else {
        programs::mark_solved(device, EXERCISE, &[pick(chance, EXERCISE.steps()).unwrap()]);
    }
}
