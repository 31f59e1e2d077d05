//! The ladder of puzzles, and the ways to it from the home page.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    games::{
        Kind,
        puzzle::{Finish, Ladder},
    },
    profile::saves::Slot,
    rules::{
        phone::Rule,
        puzzle::{Grade, Id},
    },
    text::Language,
    ui::{
        hooks::{use_history, use_language, use_player},
        pages::phone::{sample_row, tile, tiles},
        route::Route,
    },
};

/// The current player's ladder.
#[hook]
pub(super) fn use_ladder() -> Rc<Ladder> {
    let player = use_player().id;
    use_history(player, |history, &player| {
        Ladder::of(history.of(player).filter_map(|record| {
            let Slot::Puzzle(id) = record.slot() else { return None };
            Some((id, &record.summary))
        }))
    })
}

#[component]
pub(crate) fn LadderPage() -> Html {
    let (language, ladder) = (use_language(), use_ladder());
    html! {
        <div class="ladder">
            <h1 tabindex="-1" data-focus="">{ language.puzzles() }</h1>
            <p>{ language.puzzles_pitch() }</p>
            <ol>{ for Grade::ALL.map(|grade| rung(language, &ladder, grade)) }</ol>
            <small>{ language.ladder_help() }</small>
            <p class="links"><a href={Route::Worksheet(Id::first_of(ladder.advised()))}>{ language.worksheets() }</a></p>
        </div>
    }
}

fn rung(language: Language, ladder: &Ladder, grade: Grade) -> Html {
    let (solved, goal) = (ladder.solved(grade), Ladder::goal(grade));
    let is_advised = grade == ladder.advised();
    let name = |finish| match finish {
        Finish::Solved => "solved",
        Finish::SolvedWithHelp => "helped",
        Finish::GivenUp => "given-up",
    };
    html! {
        <li class="card" aria-current={is_advised.then_some("step")}>
            <h2>
                <small>{ language.grade(grade) }{ " · " }{ language.digits(grade.length().get()) }</small>
                { language.grade_name(grade) }
            </h2>
            <p>{ language.grade_method(grade) }</p>
            <p class="grade-progress">
                for index in 0..goal {
                    <i data-solved={(index < solved).then_some("")} />
                }
                <small>
                    { if ladder.is_passed(grade) { language.grade_passed(solved) } else { language.grade_progress(solved, goal) } }
                </small>
            </p>
            <div class="actions">
                for id in ladder.around_next(grade) {
                    <a
                        class="button"
                        href={Route::Puzzle(id)}
                        aria-label={language.puzzle_standing(id, ladder.finish(id))}
                        data-look={(is_advised && id == ladder.next_in(grade)).then_some("main")}
                        data-standing={ladder.finish(id).map(name)}
                    >
                        { id.number() }
                    </a>
                }
            </div>
        </li>
    }
}

#[component]
pub(crate) fn PuzzlesCard() -> Html {
    let (language, ladder) = (use_language(), use_ladder());
    let unknown = std::iter::repeat_with(|| tile("?", None));
    html! {
        <section class="card">
            <div class="drawing riddle" aria-hidden="true">
                { sample_row(language, Rule::Bac, "5094", "0154") }
                { tiles(Grade::One.length(), unknown) }
            </div>
            <h2>{ language.puzzles() }</h2>
            <p>{ language.puzzles_pitch() }</p>
            <div class="actions">
                <a class="button" data-look="main" href={Route::Puzzle(ladder.next_in(ladder.advised()))}>{ language.play() }</a>
                <a class="button" href={Route::Play(Kind::Puzzle)}>{ language.all_puzzles() }</a>
                <a class="button" href={Route::Check}>{ language.check_title() }</a>
            </div>
        </section>
    }
}

/// A link to the first puzzle, for a player who has not finished a game yet.
#[component]
pub(crate) fn WalkThroughOffer() -> Html {
    let (language, player) = (use_language(), use_player().id);
    let is_newcomer = *use_history(player, |history, &player| history.of(player).next().is_none());
    html! {
        if is_newcomer {
            <p class="links"><a href={Route::Puzzle(Id::FIRST)}>{ language.walk_through_offer() }</a></p>
        }
    }
}
