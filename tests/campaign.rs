//! The campaign: scoring, the shop, verdicts, and what carries over.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::campaign::{
    Item, Level, Match, Move, MoveError, Odds, Phase, Run, Settlement, ShopError, Standing, Verdict,
};
use devinettes::rules::{Chance, SplitMix64};
use proptest::collection::vec;
use proptest::prelude::*;

/// A run on « moyen », in the shop before its second match.
fn run_from(score: u64, n_max: u32) -> Run {
    Run::resume(Match::new(Level::Medium, 2, Standing::new(score, n_max, &[]).unwrap()).unwrap())
}

fn win(run: &mut Run, tries: usize) -> Phase {
    run.play(Move::Draw(1)).unwrap();
    for _ in 1..tries {
        run.play(Move::Guess(0)).unwrap();
    }
    run.play(Move::Guess(1)).unwrap()
}

/// Guesses `guess` until the round is lost, and returns how many tries that took.
fn lose(run: &mut Run, secret: i32, guess: i32) -> usize {
    run.play(Move::Draw(secret)).unwrap();
    (1..).find(|_| run.play(Move::Guess(guess)).unwrap() != Phase::Playing).unwrap()
}

fn buy(run: &mut Run, item: Item) -> Result<(), ShopError> {
    match run.play(Move::Buy(item)) {
        Ok(_) => Ok(()),
        Err(MoveError::Shop(refusal)) => Err(refusal),
        Err(error) => panic!("the shop is closed: {error}"),
    }
}

fn figures(run: &Run) -> (u64, u32) {
    (run.standing().score(), run.standing().n_max())
}

#[test]
fn the_worked_example_ends_in_a_tie_on_434_points() {
    let run = &mut Run::new(Level::Medium);
    win(run, 2);
    assert_eq!(figures(run), (400, 100));
    lose(run, 70, 64);
    assert_eq!(figures(run), (494, 120));
    buy(run, Item::Life).unwrap();
    assert_eq!(figures(run), (314, 120));
    assert_eq!((Item::Shrink.price(120), buy(run, Item::Shrink)), (1200, Err(ShopError::TooDear)));
    assert_eq!(figures(run), (314, 120));
    win(run, 6);
    assert_eq!(figures(run), (434, 120));
    assert_eq!(lose(run, 0, 120), 7);
    assert_eq!(figures(run), (434, 144));
    assert_eq!(run.current().phase(), Phase::Over(Verdict::Tie));
}

#[test]
fn the_levels_give_8_6_and_4_tries() {
    let tries = Level::ALL.iter().map(|&level| lose(&mut Run::new(level), 1, 0));
    assert_eq!(tries.collect::<Vec<_>>(), [8, 6, 4]);
}

#[test]
fn a_win_on_the_last_try_is_a_win_for_no_points() {
    let run = &mut Run::new(Level::Hard);
    win(run, 4);
    assert_eq!((run.current().rounds_won(), figures(run)), (1, (0, 100)));
}

#[test]
fn a_lost_round_is_scored_before_the_penalty() {
    let run = &mut Run::new(Level::Hard);
    lose(run, 70, 64);
    let settlement = run.current().rounds()[0].settlement().unwrap();
    assert_eq!(settlement, Settlement::Lost { secret: 70, last_guess: 64, n_max: 100 });
    assert_eq!((settlement.points(), settlement.penalty()), (94, 20));
}

#[test]
fn a_life_lasts_four_rounds_and_lives_from_several_visits_add_up() {
    let run = &mut run_from(10_000, 100);
    let tries = [true, true, false, false, false, false].map(|buys| {
        if buys {
            buy(run, Item::Life).unwrap();
        }
        lose(run, 1, 0)
    });
    assert_eq!(tries, [7, 8, 8, 8, 7, 6]);
}

#[test]
fn one_life_is_sold_per_visit() {
    let run = &mut run_from(10_000, 100);
    buy(run, Item::Life).unwrap();
    buy(run, Item::Shrink).unwrap();
    assert_eq!(buy(run, Item::Life), Err(ShopError::OneLifePerVisit));
}

#[test]
fn a_score_equal_to_the_price_is_enough() {
    for (item, price) in [(Item::Life, 151), (Item::Shrink, 1010)] {
        assert_eq!(buy(&mut run_from(price - 1, 101), item), Err(ShopError::TooDear));
        assert_eq!(buy(&mut run_from(price, 101), item), Ok(()));
    }
}

#[test]
fn each_shrink_is_priced_from_the_current_range_until_it_would_change_nothing() {
    let run = &mut run_from(1000, 6);
    for expected in [(940, 5), (890, 4), (850, 3)] {
        buy(run, Item::Shrink).unwrap();
        assert_eq!(figures(run), expected);
    }
    assert_eq!(buy(run, Item::Shrink), Err(ShopError::TooSmall));
}

#[test]
fn the_shop_shows_the_odds_of_perfect_play_even_for_what_is_too_dear() {
    let start = Standing::default();
    let percents = Level::ALL.iter().map(|&level| Odds::of(start, level).percent());
    assert_eq!(percents.collect::<Vec<_>>(), [100, 62, 15]);
    assert_eq!(Item::Life.odds(start, Level::Hard).map(Odds::percent), Ok(31));
    assert_eq!(Item::Shrink.odds(start, Level::Medium).map(Odds::percent), Ok(83));
}

#[test]
fn only_a_sure_win_has_odds_of_100_per_cent() {
    let percent = |n_max| Odds::of(Standing::new(0, n_max, &[]).unwrap(), Level::Easy).percent();
    assert_eq!([254, 255].map(percent), [100, 99]);
}

#[test]
fn the_verdict_compares_the_rounds_won_with_half() {
    use Verdict::{Defeat, Tie, Victory};
    for (wins, verdict) in [Defeat, Defeat, Tie, Victory, Victory].into_iter().enumerate() {
        let run = &mut Run::new(Level::Hard);
        (0..wins).for_each(|_| _ = win(run, 1));
        (wins..4).for_each(|_| _ = lose(run, 1, 0));
        assert_eq!(run.current().phase(), Phase::Over(verdict));
    }
}

#[test]
fn an_abandoned_match_is_a_defeat_however_it_stood() {
    let run = &mut Run::new(Level::Hard);
    (0..3).for_each(|_| _ = win(run, 1));
    assert_eq!(run.play(Move::GiveUp), Ok(Phase::Over(Verdict::Defeat)));
    assert!(!run.current().is_complete());
    assert_eq!(run.play(Move::Draw(1)), Err(MoveError::OutOfTurn));
}

#[test]
fn purchases_after_the_last_round_belong_to_the_next_match() {
    let run = &mut Run::new(Level::Medium);
    (0..4).for_each(|_| _ = win(run, 1));
    buy(run, Item::Shrink).unwrap();
    assert_eq!((run.current().standing().score(), figures(run)), (2000, (1000, 75)));

    run.play(Move::Draw(75)).unwrap();
    let second = run.current();
    assert_eq!((second.number(), second.opening().score()), (2, 2000));
    assert_eq!(second.moves(), [Move::Buy(Item::Shrink), Move::Draw(75)]);
}

#[test]
fn n_max_and_the_score_stop_at_their_ceilings() {
    let run = &mut run_from(Standing::MAX_SCORE - 1, 999_999_999);
    lose(run, 1, 0);
    win(run, 1);
    assert_eq!(figures(run), (Standing::MAX_SCORE, 1_000_000_000));
}

#[test]
fn a_match_cannot_open_on_an_impossible_standing() {
    for (n_max, lives) in [(2, &[][..]), (1_000_000_001, &[]), (9, &[0]), (9, &[5]), (9, &[1, 1])] {
        assert!(Standing::new(0, n_max, lives).is_err());
    }
    for (number, score, lives) in [(0, 0, &[][..]), (1, 1, &[]), (2, 0, &[4])] {
        let opening = Standing::new(score, 100, lives).unwrap();
        assert!(Match::new(Level::Easy, number, opening).is_err());
    }
}

fn moves() -> impl Strategy<Value = Move> {
    prop_oneof![
        20 => (-1..6).prop_map(Move::Draw),
        60 => (-1..6).prop_map(Move::Guess),
        5 => any::<i32>().prop_map(Move::Guess),
        10 => Just(Move::Buy(Item::Life)),
        10 => Just(Move::Buy(Item::Shrink)),
        1 => Just(Move::GiveUp),
    ]
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn a_refused_move_changes_nothing(score in 0..3000_u64, moves in vec(moves(), 0..200)) {
        let mut run = run_from(score, 100);
        for next in moves {
            let before = run.clone();
            let played = run.play(next).is_ok();
            prop_assert_eq!(run != before, played);
        }
    }

    #[test]
    fn no_campaign_overflows(
        score in prop_oneof![0..1000_u64, Standing::MAX_SCORE - (1 << 36)..=Standing::MAX_SCORE],
        n_max in prop_oneof![3..200_u32, 3..=Standing::MAX_N_MAX],
        seed: u64,
    ) {
        let (run, chance) = (&mut run_from(score, n_max), &mut SplitMix64::new(seed));
        for _ in 0..150 {
            for (item, one_in) in [(Item::Life, 2), (Item::Shrink, 10)] {
                if chance.next_u64() % one_in == 0 {
                    let _ = buy(run, item);
                }
            }
            prop_assert!(Odds::of(run.standing(), Level::Easy).percent() <= 100);
            let range = run.standing().round_settings(Level::Medium).range();
            let secret = range.draw(chance);
            let knows = chance.up_to(4) == 0;
            let mut phase = run.play(Move::Draw(secret))?;
            while phase == Phase::Playing {
                phase = run.play(Move::Guess(if knows { secret } else { range.draw(chance) }))?;
            }
            let (score, n_max) = figures(run);
            prop_assert!(Standing::new(score, n_max, &[]).is_ok());
        }
    }
}
