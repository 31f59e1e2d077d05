//! All that joins Yew to the pure layers and to the browser's events.

mod context;
mod undo_histories;
mod use_clock;
mod use_download;
mod use_entry;
mod use_export;
mod use_game;
mod use_import;
mod use_keys;
mod use_other_tabs;
mod use_page_state;
mod use_persistence;
mod use_sending;
mod use_single_press;
mod use_solver;
mod use_stored;
mod use_undo;
mod use_wake_lock;

pub(super) use context::{
    AppContext, CollectReport, Notice, use_app_context, use_day, use_language, use_profile,
};
pub(super) use undo_histories::UndoHistories;
pub(super) use use_clock::use_clock;
pub(super) use use_download::Download;
#[cfg(feature = "two-parts")]
pub(super) use use_download::use_download;
pub(super) use use_entry::{EntryHandle, use_entry};
pub(super) use use_export::use_export;
pub(super) use use_game::{GameHandle, use_game};
pub(super) use use_import::{Progress, import_files, use_import, use_import_progress};
pub(super) use use_keys::use_keys;
pub(super) use use_other_tabs::use_other_tabs;
pub(super) use use_page_state::use_page_state;
pub(super) use use_persistence::use_persistence;
pub(super) use use_sending::use_sending;
pub(super) use use_single_press::use_single_press;
pub(super) use use_solver::{use_solved, use_solver};
pub(super) use use_stored::{
    use_faults, use_hidden_names, use_history, use_player, use_preference, use_stored,
};
pub(super) use use_undo::use_undo;
pub(super) use use_wake_lock::use_wake_lock;
