//! The ladder of puzzles.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    games::puzzle::{Finish, Ladder},
    profile::saves::Slot,
    rules::puzzle::{Grade, Id},
    text::Language,
    ui::{
        hooks::{use_history, use_language, use_player},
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
    let language = use_language();
    let ladder = use_ladder();
    html! {
        <div class="ladder">
            <h1 tabindex="-1" data-focus="">{ language.puzzles() }</h1>
            <p>{ language.puzzles_pitch() }</p>
            <ol>{ for Grade::ALL.map(|grade| grade_card(language, &ladder, grade)) }</ol>
            <small>{ language.ladder_help() }</small>
            <p class="links"><a href={Route::Worksheet(Id::first_of(ladder.advised()))}>{ language.worksheets() }</a></p>
        </div>
    }
}

fn grade_card(language: Language, ladder: &Ladder, grade: Grade) -> Html {
    let solved = ladder.solved(grade);
    let goal = Ladder::goal(grade);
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
