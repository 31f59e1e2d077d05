//! How to read the marks, with a repeated digit under the rule in force.

use yew::prelude::*;

use super::sample_row;
use crate::{
    rules::{
        phone::{Mark, Rule, Settings},
        puzzle::Id,
    },
    text::Language,
    ui::{hooks::use_language, route::Route},
};

/// The two rules mark this guess differently, and its three 9s show the order of the marks.
const SECRET: &str = "36499";
const GUESS: &str = "99409";

pub(crate) fn legend(language: Language, rule: Rule) -> Html {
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

/// A page's `goal`, then the marks.
pub(crate) fn marks_help(language: Language, rule: Rule, goal: String) -> Html {
    html! {
        <>
            <p>{ goal }</p>
            { legend(language, rule) }
            <div class="example">
                <h3>{ language.rule(rule) }</h3>
                <p>{ format!("{} {}", language.rule_meaning(rule), language.example(SECRET, GUESS)) }</p>
                { sample_row(language, rule, SECRET, GUESS) }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) settings: Settings,
}

/// How to play the game in which the player guesses.
#[component]
pub(crate) fn PhoneHelp(&Props { settings }: &Props) -> Html {
    let language = use_language();
    let goal = language.phone_goal(settings.length().get(), settings.tries());
    html! {
        <>
            { marks_help(language, settings.rule(), goal) }
            <p>{ language.tiles_help() }</p>
            if settings.allows_hints() {
                <p>{ language.hints_help() }</p>
            }
            <p class="links">
                <a href={Route::Puzzle(Id::FIRST)}>{ language.walk_through_offer() }</a>
                <a href={Route::Check}>{ language.check_title() }</a>
            </p>
        </>
    }
}
