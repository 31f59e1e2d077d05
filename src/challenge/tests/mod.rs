//! Tests of what links carry, and the samples that they share.

mod codes;
mod hand_ins;
mod lists;
mod matching;
mod reading;

use proptest::{
    prelude::{Strategy, any, prop_oneof},
    sample::select,
};

use super::{Challenge, Dealing, HandIn, Title};
use crate::{
    games::{self, AnyGame, Settings, phone::ChosenNumber, testing::seeded},
    rules::{
        Chance, Name, SplitMix64,
        campaign::{self, Item, Level},
        mystery::{self, Range},
        phone::{self, Length, Number, Rule},
        puzzle::{self, Grade},
    },
};

const PUPIL: u64 = 0x0123_4567_89AB_CDEF;

fn same_for_all(settings: Settings, rounds: usize, seed: u64) -> Challenge {
    Challenge::seeded(settings, rounds, Dealing::SameForAll, seed)
}

fn phone_settings() -> impl Strategy<Value = phone::Settings> {
    (4..=10_usize, phone::Settings::TRIES, any::<[bool; 3]>()).prop_map(
        |(digits, tries, [counted, strict, hints])| {
            let settings = phone::Settings::default().with_tries(tries).unwrap();
            let rule = if counted { Rule::Counted } else { Rule::Bac };
            let settings = settings.with_length(Length::new(digits).unwrap()).with_rule(rule);
            settings.with_strict(strict).with_hints(hints)
        },
    )
}

fn mystery_settings() -> impl Strategy<Value = mystery::Settings> {
    let bound = || prop_oneof![Range::BOUNDS, -3..=3, select(vec![-1_000_000_000, 1_000_000_000])];
    (bound(), bound(), 0..=99_usize, any::<bool>()).prop_map(|(one, other, limit, dodger)| {
        let range = Range::new(one.min(other), one.max(other)).unwrap_or_default();
        let settings = mystery::Settings::new(range, (limit > 0).then_some(limit)).unwrap();
        settings.with_dodger().ok().filter(|_| dodger).unwrap_or(settings)
    })
}

fn challenges() -> impl Strategy<Value = Challenge> {
    let settings = prop_oneof![
        select(Settings::defaults()),
        phone_settings().prop_map(Settings::Phone),
        mystery_settings().prop_map(Settings::Mystery),
        select(Level::ALL).prop_map(Settings::Campaign),
        (select(vec![Grade::One, Grade::Two]), any::<bool>())
            .prop_map(|(grade, hints)| Settings::Puzzle(games::puzzle::Settings { grade, hints })),
    ];
    let dealing = select(vec![Dealing::PerPupil, Dealing::SameForAll]);
    let drawn = (settings, Challenge::ROUNDS, dealing, any::<u64>()).prop_map(
        |(settings, rounds, dealing, seed)| {
            Challenge::draw(settings, rounds, dealing, &mut SplitMix64::new(seed))
        },
    );
    let chosen = (phone_settings(), any::<u64>()).prop_map(|(settings, seed)| {
        let chance = &mut SplitMix64::new(seed);
        let number = ChosenNumber::of(&phone::Game::draw(settings, chance));
        if seed % 2 == 0 { number.into() } else { Challenge::on_number(number, chance) }
    });
    prop_oneof![4 => drawn, 1 => chosen]
}

fn hand_in(challenge: Challenge, name: &str, games: Vec<AnyGame>) -> HandIn {
    let (title, name) = (Title::default(), Name::new(name).unwrap());
    let games = (0..).map(|index| challenge.deal(index, PUPIL)).zip(games).collect();
    HandIn {
        challenge,
        title,
        player: PUPIL,
        name,
        seconds: 1_798_200_000,
        saw_answers: false,
        games,
    }
}

/// What a pupil hands in after trying `attempts` moves of any kind, which the rules may refuse.
fn careless_hand_in(challenge: Challenge, attempts: usize, chance: &mut dyn Chance) -> HandIn {
    // The samples in `hand-ins.txt` were made from a match with no round open.
    let unopened = if let Settings::Campaign(level) = challenge.settings() {
        Some(campaign::Run::new(level).into())
    } else {
        None
    };
    let mut games = vec![unopened.clone().unwrap_or_else(|| challenge.deal(0, PUPIL).game())];
    for _ in 0..attempts {
        if games.iter().all(AnyGame::is_over) && games.len() < challenge.games() {
            games.push(challenge.deal(games.len(), PUPIL).game());
        }
        attempt_a_move(games.last_mut().unwrap(), challenge, chance);
    }
    if unopened.as_ref() == games.first() {
        games = vec![challenge.deal(0, PUPIL).game()];
    }
    hand_in(challenge, "Zoé ليلى 🎲", games)
}

fn attempt_a_move(game: &mut AnyGame, challenge: Challenge, chance: &mut dyn Chance) {
    let choice = chance.up_to(19);
    match game {
        AnyGame::Phone(games::phone::PhoneGame { game, .. }) => {
            let any = Number::draw(game.settings().length(), chance);
            let _ = game.play(match choice {
                0 => phone::Move::GiveUp,
                1 => phone::Move::Pencil,
                2..=5 => phone::Move::Hint,
                6..=9 => phone::Move::Suggestion(any),
                10..=13 => phone::Move::Guess(game.suggestion().unwrap_or(any)),
                14 => phone::Move::Guess(game.secret()),
                _ => phone::Move::Guess(any),
            });
        }
        AnyGame::Mystery(game) => {
            let _ = match choice {
                0 => game.give_up(),
                1 => game.guess(game.secret()).map(drop),
                _ => game.guess(game.settings().range().draw(chance)).map(drop),
            };
        }
        AnyGame::Campaign(run) => {
            let mut played = run.current().clone();
            let range = played.standing().round_settings(played.level()).range();
            let secret = played.rounds().last().map_or(0, |round| round.game().secret());
            let next_secret =
                range.draw(&mut challenge.deal(0, PUPIL).seed().chance(played.rounds().len()));
            let _ = played.play(match choice {
                0 if chance.up_to(3) == 0 => campaign::Move::GiveUp,
                0..=3 => campaign::Move::Draw(next_secret),
                4..=6 => campaign::Move::Buy(Item::Life),
                7..=10 => campaign::Move::Buy(Item::Shrink),
                11..=14 => campaign::Move::Guess(secret),
                _ => campaign::Move::Guess(range.draw(chance)),
            });
            *run = campaign::Run::resume(played);
        }
        AnyGame::PhoneComputer(_) | AnyGame::MysteryComputer(_) => panic!("no challenge's game"),
        AnyGame::Puzzle(games::puzzle::PuzzleGame { game, .. }) => {
            let solution = game.puzzle().solution();
            let _ = game.play(match choice {
                0 => puzzle::Move::GiveUp,
                1..=6 => puzzle::Move::Hint,
                7..=9 => puzzle::Move::Answer(solution),
                _ => puzzle::Move::Answer(Number::draw(solution.length(), chance)),
            });
        }
    }
}
