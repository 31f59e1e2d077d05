//! Past games, newest first, with each challenge's results gathered by name.

use yew::prelude::*;

use super::day_of;
use crate::{
    profile::{History, Record},
    text::Language,
    ui::{parts::*, route::Route},
};

pub(super) const AT_FIRST: usize = 10;

/// At most `shown` games and `shown` challenges, then a button for more.
pub(super) fn past_games(
    language: Language,
    history: &History,
    shown: usize,
    on_more: Callback<()>,
) -> Html {
    let challenges = history.challenges();
    let mut content = Vec::new();
    for (challenge, records) in challenges.iter().take(shown) {
        let settings = language.phone_settings(challenge.game().settings());
        let first = records.iter().map(|record| record.ended).min();
        let result =
            |record: &Record| line(language, record, language.player(&record.player), None);
        content.extend([
            subheading(language.challenge_of(&day_of(language, first.unwrap_or_default()))),
            remark(settings),
            list(records.iter().map(|record| result(record))),
            link(Route::Challenge(*challenge), language.open_challenge(), Look::Plain),
        ]);
    }

    let mut others = history.records().iter().rev().filter(|record| record.challenge().is_none());
    let lines: Vec<_> = (others.by_ref().take(shown))
        .map(|record| {
            let (game, settings) = language.recorded_game(record);
            line(
                language,
                record,
                format!("{game} · {settings}"),
                Some(language.player(&record.player)),
            )
        })
        .collect();
    if !lines.is_empty() {
        content.extend((!challenges.is_empty()).then(|| subheading(language.other_games())));
        content.push(list(lines));
    }
    let has_more = others.next().is_some() || challenges.len() > shown;
    // Once pressed, the button stays, so that it keeps the focus.
    if has_more || (shown > AT_FIRST && !content.is_empty()) {
        content.push(Button::new(language.show_more(), on_more).idle(!has_more).view());
    }
    if content.is_empty() { Html::default() } else { panel(language.past_games(), content) }
}

fn list(lines: impl Nodes) -> Html {
    element("ul", "past", lines)
}

fn line(language: Language, record: &Record, subject: String, player: Option<String>) -> Html {
    let class = if record.outcome().is_win() { "won" } else { "" };
    element(
        "li",
        class,
        [
            isolated(subject),
            bold(language.outcome(record)),
            remark(day_of(language, record.ended)),
            player.map(isolated).unwrap_or_default(),
        ],
    )
}
