//! `#/exercises/phone` and its like: fetches the exercise's steps and starter, then shows them.

use std::rc::Rc;

use yew::{platform::spawn_local, prelude::*};

use super::workbench::Workbench;
use crate::{
    browser::{files, location, python},
    games::exercises::{Exercise, Lesson},
    text::Language,
    ui::{
        components::Button,
        hooks::{use_language, use_player},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) exercise: Exercise,
}

enum Material {
    Coming,
    Unavailable,
    Here { lesson: Rc<Lesson>, starter: AttrValue, editor_library: AttrValue },
}

#[component]
pub(crate) fn ExercisePage(&Props { exercise }: &Props) -> Html {
    let language = use_language();
    let player = use_player();
    let material = use_state(|| Material::Coming);
    let set_material = material.setter();
    use_effect_with(language, move |&language| {
        spawn_local(async move {
            set_material.set(fetch(exercise, language).await.unwrap_or(Material::Unavailable));
        });
    });

    let content = match &*material {
        Material::Coming => html! { <div class="loading" aria-busy="true"><i /><i /><i /></div> },
        // The host may have replaced these files. `web/start.js` then fetches the new release.
        Material::Unavailable => html! {
            <div class="sheet" data-needs-update="">
                <p role="alert">{ language.file_unavailable() }</p>
                <Button label={language.try_download_again()} onpress={|()| location::reload()} />
            </div>
        },
        // The key takes one player's verdicts and console away before the next player sees them.
        Material::Here { lesson, starter, editor_library } => html! {
            <Workbench key={player.id.to_string()} {exercise} {lesson} {starter} {editor_library} />
        },
    };
    html! {
        <div class="exercise">
            <h1 tabindex="-1" data-focus="">
                <a href={Route::Exercises}>{ "Python" }</a>
                { language.game(exercise.game()) }
            </h1>
            { content }
        </div>
    }
}

pub(super) fn lesson_file(exercise: Exercise, language: Language) -> String {
    format!("lessons/{}.{}.json", exercise.name(), language.tag())
}

async fn fetch(exercise: Exercise, language: Language) -> Option<Material> {
    // The three downloads start together.
    let editor = python::load_editor();
    let lesson = files::fetch(&python::address_of(&lesson_file(exercise, language)));
    let starter =
        files::fetch(&python::address_of(&format!("starters/{}", language.starter(exercise))));

    editor.await?;
    let starter = starter.await?;
    let lesson = Rc::new(serde_json::from_str(&lesson.await?).ok()?);
    let editor_library = python::address_of("editor-library.js").into();
    Some(Material::Here { lesson, starter: starter.into(), editor_library })
}
