//! The messages between the header and the page, about storage, an import or a link.

use yew::prelude::*;

use super::{
    components::{Button, Icon, Later},
    focus,
    hooks::{
        CollectReport, Notice, use_app_context, use_export, use_faults, use_hidden_names,
        use_language,
    },
    players::Offers,
    route::Route,
};
use crate::{
    profile::backup::Scope,
    store::Fault,
    text::{Language, isolated},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) notice: Option<Notice>,
    /// Whether an import is followed by « C'est moi ». A teacher who is collecting a class's files
    /// must not be asked whether they are one of the pupils.
    pub(super) offers_players: bool,
}

#[component]
pub(super) fn Notices(Props { notice, offers_players }: &Props) -> Html {
    let faults = use_faults();
    // `web/start.js` looks for an update when it finds the attribute `data-needs-update`.
    let needs_update = faults.contains(&Fault::Newer);
    // A notice that answers a press must be seen, however far down the page that press was.
    let is_an_answer = notice.as_ref().is_some_and(|notice| !matches!(notice, Notice::Link(_)));

    html! {
        <div
            class={classes!("notices", is_an_answer.then_some("answer"))}
            role="alert"
            data-needs-update={needs_update.then_some("")}
        >
            if notice.is_some() || !faults.is_empty() {
                <Later><NoticeBox notice={notice.clone()} {faults} offers_players={*offers_players} /></Later>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct BoxProps {
    notice: Option<Notice>,
    faults: Vec<Fault>,
    offers_players: bool,
}

#[component]
pub(super) fn NoticeBox(BoxProps { notice, faults, offers_players }: &BoxProps) -> Html {
    let language = use_language();
    let context = use_app_context();
    let export = use_export();
    let hides_names = use_hidden_names();
    let dismiss = move |()| {
        context.notify.emit(None);
        context.profile.dismiss_faults();
        focus::to_page();
    };
    let report = match notice {
        Some(Notice::Import(report)) => Some(report),
        Some(Notice::Collected(report)) => report.backups.as_ref(),
        Some(_) | None => None,
    };
    let needs_update = report.is_some_and(|report| report.has_newer_file());
    let merged = report.and_then(|report| report.merged.as_ref());
    let new_classes = merged.map_or(&[][..], |merged| &merged.new_classes);

    html! {
        <div class="notice" data-testid="notice" data-needs-update={needs_update.then_some("")}>
            <div>
                for &fault in faults {
                    <p>{ language.fault(fault) }</p>
                }
                for line in notice.iter().flat_map(|notice| lines(notice, language, hides_names)) {
                    <p>{ line }</p>
                }
                if let &[class] = new_classes {
                    <a class="button" href={Route::Class(class.into())}>{ language.class_page() }</a>
                }
                if let Some(report) = report.filter(|_| *offers_players) {
                    <Offers players={report.players.clone()} />
                }
                if faults.iter().any(|fault| fault.loses_moves()) {
                    <Button label={language.export_backup()} onpress={export.reform(|()| Scope::Everyone)} />
                }
            </div>
            <Button label={language.close()} icon_only={Icon::Close} onpress={dismiss} />
        </div>
    }
}

fn lines(notice: &Notice, language: Language, hides_names: bool) -> Vec<String> {
    match notice {
        Notice::Link(error) => vec![language.link_error(*error)],
        Notice::Code(error) => vec![language.code_error(*error)],
        Notice::Import(report) => language.import_report(report),
        Notice::Collected(report) => collect_lines(report, language, hides_names),
        Notice::NextGame => vec![language.next_game()],
        Notice::Joined => vec![language.joined()],
        Notice::NameTaken => vec![language.claimed_name_is_taken()],
        Notice::Separated => vec![language.separated()],
        Notice::PlayersHaveChanged => vec![language.players_have_changed()],
        Notice::Restored { count, playing } => {
            vec![language.restored(*count, &isolated(&language.name_of(playing)))]
        }
        Notice::Removed { removed, playing } => {
            let removed = isolated(&language.player(removed));
            vec![language.removed(&removed, &isolated(&language.name_of(playing)))]
        }
        Notice::Erased => vec![language.erased()],
    }
}

fn collect_lines(report: &CollectReport, language: Language, hides_names: bool) -> Vec<String> {
    let mut lines = language.collected(&report.hand_ins, hides_names);
    lines.extend(language.refused_chats(&report.refused, hides_names));
    match &report.backups {
        Some(backups) if hides_names => lines.extend(language.import_report_without_names(backups)),
        Some(backups) => lines.extend(language.import_report(backups)),
        None => {}
    }
    lines
}
