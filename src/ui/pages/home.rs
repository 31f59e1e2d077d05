//! The home page: a card per game, and whatever is under way.

use yew::prelude::*;

use super::{
    challenge::{Join, Played},
    mystery::NumberLine,
    phone::sample_row,
    puzzle::{PuzzlesCard, WalkThroughOffer},
};
use crate::{
    games::Kind,
    profile::saves::{Slot, days, resumable_slots},
    rules::{mystery::Range, phone::Rule},
    ui::{
        components::hearts,
        hooks::{use_day, use_language, use_player, use_stored},
        route::Route,
    },
};

#[component]
pub(super) fn Home() -> Html {
    let language = use_language();
    let resumable = use_stored((), |profile, ()| {
        // Challenges have a list of their own, below the games.
        let mut slots = resumable_slots(profile);
        slots.retain(|slot| !matches!(slot, Slot::Challenge(..)));
        slots
    });
    let range = Range::default();
    let two_guesses: Vec<_> = range.halving(37).into_iter().take(2).collect();

    html! {
        <div class="home">
            <h1 tabindex="-1" data-focus="">{ language.tagline() }</h1>
            <label class="to-join" for="join">{ language.have_a_code() }</label>
            if !resumable.is_empty() {
                <section class="resume">
                    <h2>{ language.under_way() }</h2>
                    <div class="actions">
                        for &slot in resumable.iter() {
                            <a class="button" href={Route::from(slot)}>{ language.resume(&language.slot(slot)) }</a>
                        }
                    </div>
                </section>
            }
            <div class="cards">
                <section class="card">
                    <div class="drawing" aria-hidden="true">{ sample_row(language, Rule::Bac, "29407153", "21478056") }</div>
                    <h2>{ language.phone() }</h2>
                    <p>{ language.phone_pitch() }</p>
                    <WalkThroughOffer />
                    <div class="actions">
                        <a class="button" data-look="main" href={Route::Play(Kind::Phone)}>{ language.play() }</a>
                        <a class="button" href={Route::Play(Kind::PhoneComputer)}>{ language.computer_guesses() }</a>
                    </div>
                </section>
                <section class="card">
                    <div class="drawing" aria-hidden="true"><NumberLine {range} rows={two_guesses} /></div>
                    <h2>{ language.mystery() }</h2>
                    <p>{ language.mystery_pitch() }</p>
                    <p>{ language.which_mode() }</p>
                    <div class="actions">
                        <a class="button" data-look="main" href={Route::Play(Kind::Mystery)}>{ language.computer_chooses() }</a>
                        <a class="button" href={Route::Play(Kind::MysteryComputer)}>{ language.player_chooses() }</a>
                    </div>
                </section>
                <section class="card">
                    <div class="drawing" aria-hidden="true">{ hearts(4, 2) }<p class="sum">{ "4 × 100 = 400" }</p></div>
                    <h2>{ language.campaign() }</h2>
                    <p>{ language.campaign_pitch() }</p>
                    <div class="actions">
                        <a class="button" data-look="main" href={Route::Play(Kind::Campaign)}>{ language.play() }</a>
                        <a class="button" href={Route::Scores}>{ language.scores() }</a>
                    </div>
                </section>
                <DailyCard />
                <PuzzlesCard />
            </div>
            <Join />
            <Played />
            <a class="button" href={Route::NewChallenge}>{ language.set_a_challenge() }</a>
        </div>
    }
}

#[component]
fn DailyCard() -> Html {
    let (language, day, player) = (use_language(), use_day(), use_player());
    let (is_played, streak) = *use_stored((player.id, day.today), |profile, &(player, today)| {
        let is_played = profile.history().result(player, Slot::Daily(today)).is_some();
        (is_played, days::streaks(profile, player, today).played.current)
    });

    html! {
        <section class="card">
            <div class="drawing" aria-hidden="true">
                <div class="leaf"><small>{ language.month(day.today) }</small><b>{ day.today.day() }</b></div>
            </div>
            <h2>{ language.daily() }</h2>
            <p>{ if is_played { language.countdown(day.minutes_left) } else { language.daily_pitch() } }</p>
            if streak > 0 {
                <p>{ language.days_played(streak) }</p>
            }
            <div class="actions">
                <a class="button" data-look={(!is_played).then_some("main")} href={Route::Today}>
                    { if is_played { language.see_result() } else { language.play() } }
                </a>
            </div>
        </section>
    }
}
