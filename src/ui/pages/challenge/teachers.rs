//! The teachers' page: their challenges, a new one, and what else a class can use.

use yew::prelude::*;

use super::{list::list, new::NewChallenge};
use crate::{
    profile::challenges,
    rules::puzzle::{Grade, Id},
    ui::{
        hooks::{use_app_context, use_language, use_stored},
        pages::class::ReceiveClass,
        route::Route,
    },
};

const ONE_FILE: &str = "devinettes.html";

#[component]
pub(crate) fn TeachersPage() -> Html {
    let language = use_language();
    let context = use_app_context();
    let taught = use_stored((), |profile, ()| challenges::taught(profile));
    let is_nearly_full = *use_stored((), |profile, ()| profile.is_storage_nearly_full());
    let has_one_file = context.address.is_some_and(|address| !address.ends_with(ONE_FILE));

    html! {
        <div class="teachers">
            if is_nearly_full {
                <p class="little-room" data-testid="nearly-full">{ language.little_room_for_classes() }</p>
            }
            <NewChallenge />
            <div>
                { list(language, &taught, Route::Class) }
                <ReceiveClass />
                <section class="resources">
                    <h2>{ language.more_for_a_class() }</h2>
                    <p>{ language.worksheets_by_grade() }</p>
                    <div class="actions">
                        for grade in Grade::ALL {
                            <a class="button" href={Route::Worksheet(Id::first_of(grade))} aria-label={language.worksheet(grade)}>
                                { grade.get() }
                            </a>
                        }
                    </div>
                    <p><a href={Route::Exercises}>{ language.exercises_to_program() }</a></p>
                    if has_one_file {
                        <p>
                            <a href={ONE_FILE} download={ONE_FILE} data-testid="one-file">{ language.one_file() }</a>
                            <small>{ language.one_file_use() }</small>
                        </p>
                    }
                </section>
            </div>
        </div>
    }
}
