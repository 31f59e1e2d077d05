//! The class page: how to join, the results, and the ways to collect them.

mod blackboard;
mod collect;
mod dialogs;
mod gate;
mod hand_in;
mod list;
mod page;
mod results;
mod secrets;
mod table;
#[cfg(test)]
mod tests;

pub(super) use collect::ReceiveClass;
pub(crate) use hand_in::CollectHandIns;
pub(super) use hand_in::HandInPage;
pub(super) use page::ClassPage;
