//! The one page that every game is played on, and the parts that fill its slots.

mod frame;
mod host;
mod page;
mod replay;
mod restart;
mod title;

pub(super) use frame::{Board, GameFrame, focus_group, secret};
pub(super) use host::{Host, HostProps};
pub(super) use page::{EndScreen, GamePage};
pub(super) use replay::Replay;
pub(super) use restart::{Restarting, computer_actions};
