//! The class page: how to join, the results, and the ways to collect them.

mod blackboard;
mod collect;
mod gate;
mod page;
mod results;
mod secrets;
#[cfg(test)]
mod tests;
mod unfinished;

pub(super) use gate::TeacherGate;
pub(super) use page::ClassPage;
