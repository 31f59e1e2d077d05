//! The first layer: plain types, and the rules for merging two versions of each.
//!
//! Nothing here reads storage, or knows how a value is written.

mod backup;
mod clock;
mod endings;
mod history;
mod id;
mod identity;
mod joins;
mod merge;
mod origin;
mod player;
mod program;
mod record;
mod roster;
mod saved_game;
mod slot;
mod slot_games;
mod stored_challenge;

pub(crate) use backup::Backup;
pub(crate) use clock::{Clock, Day, Instant, MINUTE, SECOND};
pub(crate) use endings::Endings;
pub(crate) use history::History;
pub(crate) use id::{Id, PlayerId};
pub(crate) use identity::Identity;
pub(crate) use joins::{Join, Joins};
pub(crate) use merge::{Mergeable, merged_if_changed};
pub(crate) use origin::Origin;
pub(crate) use player::Player;
pub(crate) use program::{Program, Version};
pub(crate) use record::Record;
pub(crate) use roster::{Label, Roster};
pub(crate) use saved_game::SavedGame;
pub(crate) use slot::Slot;
pub(crate) use slot_games::SlotGames;
pub(crate) use stored_challenge::{AssignedRow, SeenNumbers, StoredChallenge};
