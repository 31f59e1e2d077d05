//! The home page: a card per game, and whatever is under way.

use yew::prelude::*;

use super::{mystery::number_line, parts::*, phone::sample_row, route::Route, session::Session};
use crate::{
    profile::{Profile, Table},
    rules::{Status, mystery::Range, phone::Rule},
    text::Language,
};

pub(super) fn home(session: &Session) -> Html {
    let language = session.language;
    let under_way = session.with(|profile| under_way(profile, language));
    let resume = |(route, game): (Route, String)| link(route, language.resume(&game), Look::Plain);
    let resume = (!under_way.is_empty()).then(|| {
        let links = under_way.into_iter().map(resume);
        element("section", "resume", [heading(language.under_way()), row_of(links)])
    });
    let cards = [
        daily_card(session),
        phone_card(language),
        mystery_card(language),
        campaign_card(language),
    ];
    block("home", [title(language.tagline()), resume.unwrap_or_default(), block("cards", cards)])
}

fn under_way(profile: &mut Profile, language: Language) -> Vec<(Route, String)> {
    let phones = profile.phones_under_way();
    let mut games: Vec<_> =
        phones.iter().map(|play| (Table::of(play).into(), language.phone_play(play))).collect();
    if profile.phone_computer().is_under_way() {
        games.push((Route::PhoneComputer, language.phone_computer_title()));
    }
    if profile.saved_mystery().is_some_and(|saved| saved.game.is_under_way()) {
        games.push((Route::Mystery, language.mystery()));
    }
    if profile.mystery_computer().is_under_way() {
        games.push((Route::MysteryComputer, language.mystery_computer_title()));
    }
    if profile.run().is_some() {
        games.push((Route::Campaign, language.campaign()));
    }
    games
}

fn card(drawing: Html, name: String, lines: Vec<String>, links: Vec<Html>) -> Html {
    let lines = group(lines.into_iter().map(paragraph));
    element(
        "section",
        "card",
        [picture(None, block("drawing", [drawing])), heading(name), lines, row_of(links)],
    )
}

fn daily_card(session: &Session) -> Html {
    let (language, today) = (session.language, session.day.today);
    let (status, streak) = session.with(|profile| {
        let streak = profile.history().day_streak(&profile.player(), today);
        (profile.phone(Table::Daily(today)).game.game.status(), streak.current)
    });
    let (pitch, label, look) = match status {
        Status::Playing => (language.daily_pitch(), language.play(), Look::Main),
        _ => (language.countdown(session.day.minutes_left), language.see_result(), Look::Plain),
    };
    let mut lines = vec![pitch];
    lines.extend((streak > 0).then(|| language.day_streak(streak)));
    let leaf = block("leaf", [remark(language.month(today)), bold(today.day().to_string())]);
    card(leaf, language.daily(), lines, vec![link(Route::Today, label, look)])
}

fn phone_card(language: Language) -> Html {
    let links = vec![
        link(Route::Phone, language.play(), Look::Main),
        link(Route::PhoneComputer, language.computer_guesses(), Look::Plain),
        link(Route::NewChallenge, language.challenge_someone(), Look::Plain),
    ];
    let drawing = sample_row(language, Rule::Bac, "29407153", "21478056");
    card(drawing, language.phone(), vec![language.phone_pitch()], links)
}

fn mystery_card(language: Language) -> Html {
    let links = vec![
        link(Route::Mystery, language.computer_chooses(), Look::Main),
        link(Route::MysteryComputer, language.player_chooses(), Look::Plain),
    ];
    let range = Range::default();
    let drawing = number_line(language, range, range.halving(37).get(..2).unwrap_or_default());
    card(drawing, language.mystery(), vec![language.mystery_pitch(), language.which_mode()], links)
}

fn campaign_card(language: Language) -> Html {
    let drawing = group([hearts(4, 2), words("p", "sum", "4 × 100 = 400".to_owned())]);
    let links = vec![
        link(Route::Campaign, language.play(), Look::Main),
        link(Route::Scores, language.scores(), Look::Plain),
    ];
    card(drawing, language.campaign(), vec![language.campaign_pitch()], links)
}
