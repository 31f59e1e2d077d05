//! The three games as functions to write in Python, and the files that a pupil needs for them.

use web_sys::Element;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::files,
    games::exercises::{Exercise, Step},
    text::Language,
    ui::{
        components::Icon,
        hooks::{use_language, use_sending},
        route::Route,
    },
};

/// `index.html` copies both folders to the site.
const CHECKER_FOLDER: &str = "python";
const STARTER_FOLDER: &str = "python/starters";

#[component]
pub(super) fn ExercisesPage() -> Html {
    let language = use_language();
    html! {
        <div class="exercises">
            <h1 tabindex="-1" data-focus="">{ language.exercises() }</h1>
            <p>{ language.exercises_pitch() }</p>
            <section class="panel">
                <h2>{ language.the_checker() }</h2>
                <PythonFile folder={CHECKER_FOLDER} name="checker.py" is_checker=true />
                <ol>
                    <li>{ language.how_to_gather() }</li>
                    <li>{ language.how_to_write() }</li>
                    <li>{ language.how_to_check() }</li>
                </ol>
            </section>
            for exercise in Exercise::ALL {
                <section class="panel">
                    <h2>{ language.game(exercise.game()) }</h2>
                    <PythonFile key={language.tag()} folder={STARTER_FOLDER} name={language.starter(exercise)} />
                    <ol class="functions">
                        for &each in exercise.steps() {
                            { step(language, each) }
                        }
                    </ol>
                </section>
            }
        </div>
    }
}

fn step(language: Language, step: Step) -> Html {
    html! {
        <li>
            <h3><code translate="no">{ language.function(step) }</code></h3>
            <p>{ language.exercise_task(step) }</p>
            <samp translate="no">{ language.example_call(step) }</samp>
            <p>
                <a href={Route::Play(step.game())}>{ language.see_in_game() }</a>
                if step == Step::Mark {
                    <a href={Route::Check}>{ language.check_title() }</a>
                }
            </p>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct PythonFileProps {
    folder: &'static str,
    name: AttrValue,
    #[prop_or_default]
    is_checker: bool,
}

/// One of the site's files, to download or, where downloads are dropped, to copy.
#[component]
fn PythonFile(&PythonFileProps { folder, ref name, is_checker }: &PythonFileProps) -> Html {
    let (language, link, (send, sent)) = (use_language(), use_node_ref(), use_sending());
    let has_failed = use_state(|| false);

    // Chromium would follow the link past the service worker, and so fail offline.
    let on_click = |deliver: Callback<String>| {
        let (link, set_failed) = (link.clone(), has_failed.setter());
        Callback::from(move |event: MouseEvent| {
            event.prevent_default();
            // The one-file site gives the link an address of its own.
            let address = link.cast::<Element>().and_then(|link| link.get_attribute("href"));
            let (deliver, set_failed) = (deliver.clone(), set_failed.clone());
            spawn_local(async move {
                let text = files::fetch(&address.unwrap_or_default()).await;
                set_failed.set(text.is_none());
                if let Some(text) = text {
                    deliver.emit(text);
                }
            });
        })
    };
    let save = {
        let name = name.clone();
        // A browser that refuses a download says so itself.
        Callback::from(move |text: String| _ = files::download(&name, "text/x-python", &text))
    };

    html! {
        <div class="python-file">
            <a
                ref={&link}
                class="button"
                href={format!("{folder}/{name}")}
                download={name}
                aria-label={language.download_file(name)}
                data-look={is_checker.then_some("main")}
                data-testid={is_checker.then_some("checker")}
                onclick={on_click(save)}
            >
                { Icon::Down.view() }
                { name }
            </a>
            <button type="button" class="button" aria-label={language.copy_file(name)} onclick={on_click(send)}>
                { language.copy_text() }
            </button>
            if *has_failed {
                <p role="alert">{ language.file_unavailable() }</p>
            } else {
                { sent }
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_starter_file_holds_the_functions_that_the_page_sets() {
        for language in [Language::French, Language::English] {
            for exercise in Exercise::ALL {
                let path = format!("{STARTER_FOLDER}/{}", language.starter(exercise));
                let starter = fs::read_to_string(path).unwrap();
                let held =
                    starter.lines().filter_map(|line| line.strip_prefix("def ")?.strip_suffix(':'));
                let set = exercise.steps().iter().map(|&step| language.function(step));
                assert_eq!(Vec::from_iter(held), Vec::from_iter(set));
            }
        }
    }
}
