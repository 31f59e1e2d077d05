//! Before a run: the choice of level, and how the campaign is scored.

use yew::prelude::*;

use crate::{
    rules::campaign::{Level, ROUNDS_PER_MATCH},
    text::Language,
    ui::parts::*,
};

pub(crate) fn level_choices(language: Language, chosen: Level, on_choose: Callback<Level>) -> Html {
    let option = |&level: &Level| {
        let hook = match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
        };
        let words = (language.level(level), Some(language.tries(level.tries())));
        choice("level", Some(hook), words, level == chosen, on_choose.reform(move |()| level))
    };
    choices(language.level_option(), Level::ALL.iter().map(option))
}

pub(super) fn help(language: Language) -> Html {
    let rules = [
        language.campaign_goal(ROUNDS_PER_MATCH),
        language.win_rule(),
        language.loss_rule(),
        language.shop_rule(),
    ];
    panel(language.how_to_play(), rules.map(paragraph))
}
