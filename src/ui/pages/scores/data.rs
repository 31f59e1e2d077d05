//! Export, import and erasing.

use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::files,
    profile::file::{ImportReport, import},
    ui::{
        components::{Button, Look, Question},
        hooks::{Notice, Visit, use_export, use_language, use_visit},
    },
};

#[component]
pub(super) fn YourData() -> Html {
    let (language, visit, export) = (use_language(), use_visit(), use_export());
    let profile = visit.profile.clone();
    let onchange = move |event: Event| {
        spawn_local(import_all(visit.clone(), files::take_chosen(&event.target_unchecked_into())));
    };
    html! {
        <section class="panel">
            <h2>{ language.your_data() }</h2>
            <p>{ language.data_help() }</p>
            <div class="actions">
                <Button label={language.export()} hook="export" onpress={export} />
                <label class="button file">
                    { language.import() }
                    <input type="file" multiple=true accept=".json,.txt,application/json" data-testid="import" {onchange} />
                </label>
                <Erase label={language.erase_everything()} question={language.erase_question()} onerase={move |()| profile.erase_everything()} />
            </div>
        </section>
    }
}

/// Each file is merged or refused on its own, so one bad file does not hold up a class.
async fn import_all(visit: Visit, chosen: Vec<gloo_file::File>) {
    let mut report = ImportReport::default();
    for file in &chosen {
        report.add(files::read(file).await.and_then(|text| import(&visit.profile, &text)));
    }
    if !chosen.is_empty() {
        visit.notify.emit(Some(Notice::Import(report)));
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct EraseProps {
    pub(super) label: AttrValue,
    pub(super) question: AttrValue,
    pub(super) onerase: Callback<()>,
}

/// A button that asks first, and offers the export. The answer is to what was asked about.
#[component]
pub(super) fn Erase(EraseProps { label, question, onerase }: &EraseProps) -> Html {
    let (language, visit, export) = (use_language(), use_visit(), use_export());
    let asked = use_state(|| None::<(AttrValue, Callback<()>)>);
    let set = |to: Option<(AttrValue, Callback<()>)>| {
        let asked = asked.setter();
        Callback::from(move |()| asked.set(to.clone()))
    };
    let close = set(None);
    html! {
        <>
            <Button {label} look={Look::Danger} onpress={set(Some((question.clone(), onerase.clone())))} />
            if let Some((title, onerase)) = (*asked).clone() {
                <Question
                    {title}
                    consequence={language.no_way_back()}
                    agree={language.delete()}
                    onagree={close.reform(move |()| {
                        onerase.emit(());
                        visit.notify.emit(Some(Notice::Erased));
                    })}
                    oncancel={&close}
                >
                    <Button label={language.export()} onpress={export} />
                </Question>
            }
        </>
    }
}
