//! Statistics and high scores, which are derived from the records.

use super::{player::entered, visits::fresh};
use crate::{
    games::{self, Kind, campaign::Action, phone, testing::today},
    profile::{
        Profile,
        preferences::last_level,
        saves::Slot,
        scores::{
            high_scores::{HighScore, HighScores, Place, reaches_undefeated},
            statistics::{self, Category, Statistics, Streak},
        },
    },
    rules::{
        campaign::{Item, Level, ROUNDS_PER_MATCH},
        mystery,
        phone::{Rule, Settings},
    },
};

fn statistics(profile: &Profile) -> Vec<Statistics> {
    let history = profile.history();
    let player = profile.player();
    let kinds = statistics::categories_played(&history, player, profile.clock.now()).into_iter();
    kinds.map(|kind| statistics::statistics(&history, player, kind)).collect()
}

fn high_scores(profile: &Profile, level: Level) -> HighScores {
    HighScores::new(&profile.history(), level)
}

fn lines(table: &[HighScore]) -> Vec<(&str, u64, usize)> {
    table.iter().map(|row| (row.player.name.as_str(), row.score, row.rounds_played)).collect()
}

fn place(profile: &Profile) -> Place {
    let open = profile.campaign([]);
    let run = profile.run().unwrap();
    high_scores(profile, run.current().level()).place_of(open.id().unwrap(), run.current())
}

#[test]
fn statistics_count_games_wins_streaks_and_tries() {
    let profile = &fresh();
    for tries in [4, 2, 4] {
        profile.win_phone(Settings::default(), tries);
    }
    profile.restart_phone(Settings::default());
    profile.miss(Slot::Free(Kind::Phone), 6, today());
    profile.win_phone(Settings::default(), 6);
    let expected = Statistics {
        category: Category::Free(games::Settings::Phone(Settings::default())),
        played: 5,
        won: 4,
        won_with_help: 0,
        streak: Streak { current: 1, best: 3 },
        best: Some(2),
        histogram: vec![0, 1, 0, 2, 0, 1],
    };
    assert_eq!(statistics(profile), [expected]);
}

#[test]
fn rules_and_variants_do_not_mix_and_challenges_stay_out() {
    let profile = &fresh();
    let standard = Settings::default();
    let variant = standard.with_tries(3).unwrap();
    let counted = standard.with_rule(Rule::Counted);
    for settings in [variant, counted] {
        profile.win_phone(settings, 1);
    }
    profile.win_every_game();
    let expected = [
        Category::Free(games::Settings::Campaign(Level::Medium)),
        Category::Free(games::Settings::Mystery(mystery::Settings::default())),
        Category::Daily(games::Settings::Phone(counted)),
        Category::Free(games::Settings::Phone(standard)),
        Category::Free(games::Settings::Phone(counted)),
        Category::Free(games::Settings::Phone(variant)),
    ];
    let played: Vec<_> = statistics(profile).iter().map(|s| (s.category, s.played)).collect();
    assert_eq!(played, expected.map(|kind| (kind, 1)));
}

#[test]
fn a_game_ended_under_a_clock_set_ahead_is_not_the_last_played() {
    let profile = &fresh();
    profile.win_mystery(1);
    let now = profile.clock.now();
    profile.win_phone(Settings::default(), 1);
    let kinds = statistics::categories_played(&profile.history(), profile.player(), now);
    assert_eq!(
        kinds,
        [
            Category::Free(games::Settings::Mystery(mystery::Settings::default())),
            Category::Free(games::Settings::Phone(Settings::default()))
        ]
    );
}

#[test]
fn the_last_bar_of_a_histogram_takes_all_longer_games() {
    let profile = &fresh();
    for tries in [Statistics::MAX_BARS, 40] {
        profile.win_mystery(tries);
    }
    assert_eq!(statistics(profile)[0].histogram[Statistics::MAX_BARS - 1..], [2]);
}

#[test]
fn an_abandoned_match_is_a_defeat_with_no_high_score_and_earlier_matches_stand() {
    let profile = &fresh();
    profile.win_run("A", Level::Hard, &[2]);
    profile.win_round(1);
    profile.end_run();
    let tables = high_scores(profile, Level::Hard);
    assert_eq!((lines(&tables.single), lines(&tables.marathon)), (vec![("A", 800, 4)], vec![]));
    let Statistics { played, won, best, histogram, .. } = statistics(profile).remove(0);
    assert_eq!((played, won, best, histogram), (2, 1, Some(800), vec![1, 4, 0, 0]));
}

#[test]
fn a_win_with_help_is_counted_apart_and_sets_no_best() {
    let profile = &fresh();
    profile.phone(Slot::Free(Kind::Phone), [phone::Action::Hint]);
    profile.find(Slot::Free(Kind::Phone), 1, today());
    profile.win_phone(Settings::default(), 3);
    let Statistics { won, won_with_help, best, .. } = statistics(profile).remove(0);
    assert_eq!((won, won_with_help, best), (1, 1, Some(3)));
}

#[test]
fn one_table_ranks_first_matches_and_the_other_longer_runs_once_each() {
    let profile = &fresh();
    profile.win_run("A", Level::Medium, &[5, 1, 1]);
    profile.win_run("ليلى", Level::Medium, &[1]);
    assert_eq!(place(profile), Place::Single(1));
    profile.win_run("A", Level::Easy, &[1]);
    profile.win_run("Zoé", Level::Medium, &[2, 2]);
    assert_eq!(place(profile), Place::Marathon(2));

    let tables = high_scores(profile, Level::Medium);
    assert_eq!(lines(&tables.single), [("ليلى", 2000, 4), ("Zoé", 1600, 4), ("A", 400, 4)]);
    assert_eq!(lines(&tables.marathon), [("A", 4400, 12), ("Zoé", 3200, 8)]);
}

#[test]
fn a_marathon_shows_its_best_score_with_the_rounds_played_by_then() {
    let profile = &fresh();
    profile.win_run("A", Level::Medium, &[1]);
    profile.campaign([Action::Buy(Item::Shrink)]);
    profile.win_match(6);
    assert_eq!(lines(&high_scores(profile, Level::Medium).marathon), [("A", 2000, 4)]);
}

#[test]
fn a_table_holds_ten_and_on_a_tie_the_earlier_stands_first() {
    let profile = &fresh();
    for run in 1..=11 {
        profile.win_run(&run.to_string(), Level::Hard, &[2]);
        assert_eq!(place(profile), if run <= 10 { Place::Single(run) } else { Place::Unranked });
    }
    profile.win_run("A", Level::Hard, &[1]);
    let table = high_scores(profile, Level::Hard).single;
    assert_eq!(table.iter().map(|row| row.player.name.as_str()).collect::<String>(), "A123456789");
}

#[test]
fn imported_scores_are_ranked_and_namesakes_told_apart() {
    let teacher = &fresh();
    teacher.play_as("Zoé");
    for tries in [1, 2] {
        let pupil = &fresh();
        pupil.win_run("Zoé", Level::Hard, &[tries]);
        teacher.import(&pupil.export()).unwrap();
    }
    let table = high_scores(teacher, last_level(teacher)).single;
    let labels = table.iter().map(|row| (row.player.is_imported, row.player.earlier_namesakes));
    assert_eq!(Vec::from_iter(labels), [(true, 0), (true, 1)]);
}

/// Plays a match in which the first `wins` rounds are won and the others are lost.
fn play_match(profile: &Profile, wins: usize) {
    for _ in 0..wins {
        profile.win_round(1);
    }
    for _ in wins..ROUNDS_PER_MATCH {
        let open = profile.campaign([Action::NextRound]);
        let game = open.state().round().unwrap().1.game().clone();
        let wrong = i32::from(game.secret() == 0);
        profile.campaign((0..game.tries_left().unwrap()).flat_map(|_| entered(wrong)));
    }
}

#[test]
fn losing_earns_no_place_in_the_marathon() {
    for wins_per_match in [&[0, 0, 0, 0, 0][..], &[4, 1, 4, 4], &[1, 4, 4]] {
        let profile = &fresh();
        profile.start_run("A", Level::Hard);
        for &wins in wins_per_match {
            play_match(profile, wins);
        }
        assert_eq!(high_scores(profile, Level::Hard).marathon, [], "{wins_per_match:?}");
    }
}

#[test]
fn a_marathon_goes_on_through_a_tie_and_stops_before_the_first_defeat() {
    let profile = &fresh();
    profile.start_run("A", Level::Hard);
    play_match(profile, 4);
    play_match(profile, 2);
    let score = profile.run().unwrap().standing().score();
    play_match(profile, 1);
    play_match(profile, 4);
    assert_eq!(lines(&high_scores(profile, Level::Hard).marathon), [("A", score, 8)]);

    let run = profile.campaign([]).id().unwrap().clone();
    let counts = [1, 2, 3, 4, 5].map(|number| reaches_undefeated(&profile.history(), &run, number));
    assert_eq!(counts, [true, true, true, false, false]);
}
