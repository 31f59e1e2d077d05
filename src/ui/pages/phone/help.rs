//! How to read the marks, with a repeated digit under the rule in force.

use yew::prelude::*;

use super::sample_row;
use crate::{
    rules::phone::{Mark, Rule},
    text::Language,
    ui::hooks::use_language,
};

/// The two rules mark this guess differently.
const SECRET: &str = "3649";
const GUESS: &str = "9940";

pub(super) fn legend(language: Language, rule: Rule) -> Html {
    html! {
        <span class="legend">
            for mark in [Mark::Exact, Mark::Misplaced, Mark::Absent] {
                <span data-mark={mark.numeral().to_string()}>
                    <i>{ mark.numeral() }</i>{ " " }<span>{ language.mark_meaning(mark, rule) }</span>
                </span>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) rule: Rule,
    pub(crate) goal: AttrValue,
    /// Whatever the page has to add.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Help(&Props { rule, ref goal, ref children }: &Props) -> Html {
    let language = use_language();
    html! {
        <section class="panel">
            <h2>{ language.how_to_play() }</h2>
            <p>{ goal }</p>
            { legend(language, rule) }
            <div class="example">
                <h3>{ language.rule(rule) }</h3>
                <p>{ format!("{} {}", language.rule_meaning(rule), language.example(SECRET, GUESS)) }</p>
                { sample_row(language, rule, SECRET, GUESS) }
            </div>
            { children.clone() }
        </section>
    }
}
