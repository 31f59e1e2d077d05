//! Storage, randomness, the clock, the address, sharing and files: thin, and the only way to them.
//!
//! None of this may be called while a page is drawn, since pages are also drawn with no browser.

pub(crate) mod files;
pub(crate) mod locale;
pub(crate) mod location;
pub(crate) mod navigation;
pub(crate) mod page;
pub(crate) mod python;
pub(crate) mod share;
pub(crate) mod storage;
pub(crate) mod tab;
pub(crate) mod wake_lock;

mod chance;
mod clock;
mod features;

pub(crate) use chance::Crypto;
pub(crate) use clock::LocalClock;
