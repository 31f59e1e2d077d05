//! The editor with its row of keys, and the buttons that open, save and restart a program.

use gloo_file::File;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use super::{downloads::download, use_program::ProgramHandle};
use crate::{
    browser::files,
    games::exercises::{Exercise, FileError, MAX_CHARACTERS, is_too_long, program_in_file},
    text::Language,
    ui::{
        components::{Button, fold},
        hooks::use_language,
    },
};

/// What a phone's keyboard hides one or two screens away, the most used first.
const SYMBOLS: &str = ":()\"=[]_+-<>!*/%'#{}";

/// `web/python/editor.js` makes the `<textarea>` with `library`, works the keys, and scrolls to
/// `function` or to `faulty_line`.
pub(super) fn editor(
    language: Language,
    library: &AttrValue,
    program: &ProgramHandle,
    function: &str,
    faulty_line: Option<u32>,
) -> Html {
    let oninput = program
        .edit
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let commands = [
        ("indent", "⇥", language.indent()),
        ("outdent", "⇤", language.outdent()),
        ("undo", "↶", language.undo()),
    ];
    html! {
        <div class="editor">
            <program-editor
                key={program.revision}
                translate="no"
                {library}
                program={&program.text}
                label={language.editor_label()}
                faulty-line={faulty_line.map(|line| line.to_string())}
                function={function.to_owned()}
                {oninput}
            >
                <div />
                <div class="code-keys">
                    for (command, symbol, label) in commands {
                        <button type="button" data-repeats="" data-command={command} aria-label={label}>{ symbol }</button>
                    }
                    for symbol in SYMBOLS.chars() {
                        <button type="button" data-repeats="" data-text={symbol.to_string()}>{ symbol }</button>
                    }
                </div>
            </program-editor>
            if is_too_long(&program.text) {
                <p role="alert">{ language.too_long_to_keep(MAX_CHARACTERS) }</p>
            }
        </div>
    }
}

#[hook]
pub(super) fn use_file_buttons(
    exercise: Exercise,
    program: &ProgramHandle,
    starter: &AttrValue,
) -> Html {
    let language = use_language();
    let refusal = use_state(|| None::<FileError>);
    let open = Callback::from({
        let replace = program.replace.clone();
        let set_refusal = refusal.setter();
        move |files: Vec<File>| {
            let Some(file) = files.into_iter().next() else { return };
            let replace = replace.clone();
            let set_refusal = set_refusal.clone();
            spawn_local(async move {
                let program = read(&file).await;
                set_refusal.set(program.as_ref().err().copied());
                if let Ok(program) = program {
                    replace.emit(program);
                }
            });
        }
    });
    // A file can be dropped anywhere on the page.
    use_effect_with(open.clone(), |open| {
        let open = open.clone();
        let listeners = files::accept_drops(move |files| open.emit(files));
        move || drop(listeners)
    });
    let onchange = open.reform(|event: Event| files::take_chosen(&event.target_unchecked_into()));
    let save = {
        let name = language.starter(exercise);
        let text = program.text.clone();
        move |()| download(&name, &text)
    };
    let restart = {
        let starter = starter.clone();
        program.replace.reform(move |()| starter.to_string())
    };

    let mut version_buttons = program.stored.versions().iter().skip(1).map(|version| {
        let label = language.other_version(version.text.lines().count());
        let text = version.text.clone();
        html! { <Button {label} onpress={program.replace.reform(move |()| text.clone())} /> }
    });

    html! {
        <div class="program-files">
            <label class="button file">
                { language.open_program() }
                <input type="file" data-testid="open-program" {onchange} />
            </label>
            <Button label={language.save_program()} test_id="save-program" onpress={save} />
            if program.text != *starter {
                <Button label={language.restart_program()} onpress={restart} />
            }
            { version_buttons.next() }
            if version_buttons.len() > 0 {
                { fold(language.older_versions(), version_buttons.collect()) }
            }
            if let Some(error) = *refusal {
                <p role="alert">{ language.program_file_error(error) }</p>
            }
        </div>
    }
}

async fn read(file: &File) -> Result<String, FileError> {
    // No character takes more than four bytes, so a larger file need not be read.
    if file.size() > 4 * MAX_CHARACTERS as u64 {
        return Err(FileError::TooLong);
    }
    let content = files::read(file).await.map_err(|_| FileError::Unreadable)?;
    if content.has_invalid_bytes {
        return Err(FileError::NotUtf8);
    }
    program_in_file(&file.name(), &content.text)
}
