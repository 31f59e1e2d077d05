//! A phone game to look at.

use yew::prelude::*;

use super::{
    played_rows,
    review::{Review, skill_figure, use_review},
    rule_name,
};
use crate::{
    rules::phone::Game,
    text::spaced_phone,
    ui::{
        hooks::use_language,
        pages::game::{Replay, card_figures, secret},
    },
};

pub(crate) fn replay(game: &Game) -> Replay {
    let number = game
        .status()
        .is_over()
        .then(|| secret(game.secret().to_string(), spaced_phone(game.secret())));
    Replay {
        rule: Some(rule_name(game.settings().rule())),
        moves: html! { <>{ played_rows(&game.rows()) }{ number }</> },
        review: html! { <SkillAndReview game={game.clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Game,
}

#[component]
fn SkillAndReview(Props { game }: &Props) -> Html {
    let language = use_language();
    let review = use_review(game);
    let skill = review.as_ref().map(|review| review.skill());
    html! {
        <>
            { card_figures(skill_figure(language, skill)) }
            <Review game={game.clone()} {review} />
        </>
    }
}
