//! How to read the marks, with a repeated digit under the rule in force.

use yew::prelude::*;

use super::sample_row;
use crate::{
    rules::phone::{Mark, Rule},
    text::Language,
    ui::parts::*,
};

/// The two rules mark this guess differently.
const EXAMPLE: (&str, &str) = ("3649", "9940");

pub(super) fn legend(language: Language, rule: Rule) -> Html {
    let item = |mark: Mark| {
        let numeral = mark.numeral().to_string();
        html! {
            <span data-mark={numeral.clone()}>
                { words("i", "", numeral) }{ words("span", "", language.mark_meaning(mark, rule)) }
            </span>
        }
    };
    element("span", "legend", [Mark::Exact, Mark::Misplaced, Mark::Absent].map(item))
}

/// The help, from the page's `goal` to whatever it has to add.
pub(super) fn help(
    language: Language,
    rule: Rule,
    goal: String,
    last_word: Option<String>,
) -> Html {
    let (secret, guess) = EXAMPLE;
    let example = [
        subheading(language.rule(rule)),
        paragraph(format!("{} {}", language.rule_meaning(rule), language.example(secret, guess))),
        sample_row(language, rule, secret, guess),
    ];
    let last_word = last_word.map(paragraph).unwrap_or_default();
    panel(
        language.how_to_play(),
        [paragraph(goal), legend(language, rule), block("example", example), last_word],
    )
}
