//! What stands between the header and the page: news of storage, an import or a link.

use yew::prelude::*;

use super::{
    components::{Button, Icon},
    focus,
    hooks::{Notice, use_export, use_faults, use_language, use_visit},
};
use crate::{store::Fault, text::Language};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) notice: Option<Notice>,
}

#[component]
pub(super) fn Notices(Props { notice }: &Props) -> Html {
    let (language, visit, faults, export) =
        (use_language(), use_visit(), use_faults(), use_export());
    let dismiss = move |()| {
        visit.notify.emit(None);
        visit.profile.store.dismiss_faults();
        focus::to_page();
    };

    html! {
        <div class="notices" role="alert" data-needs-update={faults.contains(&Fault::Newer).then_some("")}>
            if notice.is_some() || !faults.is_empty() {
                <div class="notice" data-testid="notice">
                    <div>
                        for &fault in &faults {
                            <p>{ language.fault(fault) }</p>
                        }
                        if let Some(notice) = notice {
                            <p>{ words(notice, language) }</p>
                        }
                    </div>
                    if faults.iter().any(|fault| fault.loses_moves()) {
                        <Button label={language.export()} onpress={export} />
                    }
                    <Button label={language.close()} only={Icon::Close} onpress={dismiss} />
                </div>
            }
        </div>
    }
}

fn words(notice: &Notice, language: Language) -> String {
    match notice {
        Notice::Link(error) => language.link_error(*error),
        Notice::Import(report) => language.import_report(*report),
        Notice::Erased => language.erased(),
    }
}
