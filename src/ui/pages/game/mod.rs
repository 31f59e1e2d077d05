//! The one page that every game is played on, and the parts that fill its slots.

mod card;
mod day_results;
mod frame;
mod host;
mod modes;
mod page;
mod replay;
mod restart;
mod share;
mod title;

pub(super) use card::{card_figure, card_figures, confetti};
pub(super) use day_results::{DayResults, LinkToTodays};
pub(super) use frame::{Board, GameFrame, focus_group, secret};
pub(super) use host::{Host, HostProps};
pub(super) use page::{EndScreen, GamePage};
pub(super) use replay::Replay;
pub(super) use restart::{Restarting, computer_actions};
pub(super) use share::Share;
