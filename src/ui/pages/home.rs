//! The home page: today's number and puzzle, the games, and whatever is under way.

use yew::prelude::*;

use super::challenge::{Join, Played};
use crate::{
    games::Kind,
    profile::{
        Day, Profile,
        players::current_player,
        saves::{Slot, days, resumable_slots},
        scores::{
            daily::{self, DailyGame},
            statistics::Streak,
        },
    },
    rules::{Date, Status, puzzle},
    text::Language,
    ui::{
        components::{Icon, fold, hearts},
        hooks::{use_day, use_language, use_stored},
        route::Route,
    },
};

/// Any more games under way are folded.
const RESUMES_SHOWN: usize = 4;

#[component]
pub(super) fn Home() -> Html {
    let (language, day) = (use_language(), use_day());
    let (progress, resumable) = &*use_stored(day.today, |profile, &today| {
        (Progress::of(profile, today), resumable_slots(profile))
    });
    let (cards, others): (Vec<_>, Vec<_>) = Kind::ALL
        .iter()
        .map(|&kind| (kind, card(language, kind)))
        .partition(|(_, card)| card.is_some());

    html! {
        <div class="home">
            <h1 tabindex="-1" data-focus="">{ language.tagline() }</h1>
            { today(language, day, *progress) }
            <div class="games">{ for cards.into_iter().filter_map(|(_, card)| card) }</div>
            { resume(language, resumable) }
            <div class="home-more">
                <div class="codes"><Join /><Played /></div>
                <p class="other-games">
                    for (kind, _) in others {
                        <a href={Route::Play(kind)}>{ language.game(kind) }</a>
                    }
                    <a href={Route::Exercises}>{ language.exercises() }</a>
                </p>
                <a class="teachers-door" href={Route::NewChallenge}>
                    <b>{ language.for_teachers() }</b><small>{ language.teachers_pitch() }</small>
                </a>
            </div>
        </div>
    }
}

/// The card of a game that has one. The others get a plain link.
fn card(language: Language, kind: Kind) -> Option<Html> {
    let (pitch, drawing) = match kind {
        Kind::Phone => (
            language.phone_pitch(),
            html! { <><b data-mark="1">{ 5 }<i>{ 1 }</i></b><b data-mark="2">{ 8 }<i>{ 2 }</i></b><b data-mark="0">{ 3 }<i>{ 0 }</i></b></> },
        ),
        Kind::Mystery => (language.mystery_pitch(), html! { <b class="drawn-line">{ "?" }</b> }),
        Kind::Campaign => {
            (language.campaign_pitch(), html! { <em>{ hearts(3, 1) }{ "+300" }</em> })
        }
        Kind::Puzzle | Kind::PhoneComputer | Kind::MysteryComputer => return None,
    };
    Some(html! {
        <a class="game-card" href={Route::Play(kind)}>
            <span class="drawing" aria-hidden="true">{ drawing }</span>
            <span class="card-words"><b>{ language.game(kind) }</b>{ " " }<small>{ pitch }</small></span>
        </a>
    })
}

/// How far the player is with the day's number and the day's puzzle.
#[derive(Clone, Copy)]
struct Progress {
    status: Option<Status>,
    streaks: Streak,
    puzzle_is_over: bool,
}

impl Progress {
    fn of(profile: &Profile, today: Date) -> Self {
        let (player, puzzle) =
            (current_player(profile).id, Slot::Puzzle(puzzle::Id::of_day(today)));
        Self {
            status: days::status(profile, today),
            streaks: daily::streak(profile, player, DailyGame::Number, today),
            puzzle_is_over: profile.history().result(player, puzzle).is_some(),
        }
    }
}

fn today(
    language: Language,
    day: Day,
    Progress { status, streaks, puzzle_is_over }: Progress,
) -> Html {
    let todays_puzzle = puzzle::Id::of_day(day.today);
    let is_over = status.is_some_and(Status::is_over);
    let sign = |is_over| if is_over { Icon::Check } else { Icon::Right }.view();

    html! {
        <div class="today">
            <a class="game-card" href={Route::Today} data-testid="today" data-due={(!is_over).then_some("")}>
                <span class="drawing" aria-hidden="true">
                    <span class="leaf">
                        <small data-varies="">{ language.month_name(day.today) }</small>
                        <b data-varies="">{ day.today.day() }</b>
                    </span>
                </span>
                <span class="card-words">
                    <b>{ language.daily() }</b>{ " " }
                    <small>{ if is_over { language.countdown(day.minutes_left) } else { language.daily_pitch() } }</small>
                    if streaks.current > 0 {
                        { " " }<strong>{ language.wins_in_a_row(streaks.current) }</strong>
                    }
                </span>
                { sign(is_over) }
            </a>
            <a class="game-card" href={Route::TodaysPuzzle} data-testid="today-puzzle">
                <span class="drawing" aria-hidden="true">
                    <span class="drawn-grid"><s>{ 1 }</s><s>{ 2 }</s><b>{ 3 }</b><s>{ 4 }</s><i>{ 5 }</i><s>{ 6 }</s></span>
                </span>
                <span class="card-words">
                    <b>{ language.todays_puzzle() }</b>{ " " }
                    <small data-varies="">
                        { if puzzle_is_over { language.see_result() } else { language.puzzle_pitch(&language.grade(todays_puzzle.grade())) } }
                    </small>
                </span>
                { sign(puzzle_is_over) }
            </a>
        </div>
    }
}

fn resume(language: Language, slots: &[Slot]) -> Html {
    let link = |&slot: &Slot| {
        html! { <a class="button" href={Route::from(slot)} data-testid="resume">{ language.slot(slot) }</a> }
    };
    let (latest, older) = slots.split_at(slots.len().min(RESUMES_SHOWN));
    html! {
        if !latest.is_empty() {
            <section class="resume">
                <h2>{ language.resume() }</h2>
                { for latest.iter().map(link) }
                if !older.is_empty() {
                    { fold(language.more_under_way(older.len()), older.iter().map(link).collect()) }
                }
            </section>
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        games::testing::december,
        profile::{Profile, saves::Slot},
        rules::campaign::Level,
        ui::pages::tests::after,
    };

    #[test]
    fn todays_card_gives_the_streak_and_then_the_time_to_the_next_number() {
        let card = |days: &[u32]| {
            let win = |profile: &Profile| {
                days.iter()
                    .for_each(|&day| profile.find(Slot::Daily(december(day)), 2, december(day)));
            };
            after(win, "#/").text("[data-testid=today]")
        };
        assert!(card(&[]).ends_with("pour tout le monde."));
        assert!(card(&[24, 25]).ends_with("min 2 victoires de suite"));
    }

    #[test]
    fn a_lost_day_ends_the_streak() {
        let play = |profile: &Profile| {
            profile.miss(Slot::Daily(december(24)), 6, december(24));
            profile.find(Slot::Daily(december(25)), 2, december(25));
        };
        after(play, "#/").assert_reads("[data-testid=today]", "1 victoire de suite");
    }

    #[test]
    fn each_game_under_way_has_a_link_and_only_four_are_unfolded() {
        assert!(after(|_| (), "#/").select(".resume").is_empty());
        let play = |profile: &Profile| {
            profile.start_run("A", Level::Easy);
            profile.miss_mystery();
            (22..25).for_each(|day| profile.miss(Slot::Daily(december(day)), 1, december(25)));
        };
        let page = after(play, "#/");
        assert_eq!((page.with_test_id("resume").len(), page.select(".resume > a").len()), (5, 4));
        page.assert_reads(".resume [href='#/phone/daily/2026-12-24']", "24 décembre");
    }
}
