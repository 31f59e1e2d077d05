//! The browser's cryptographic source of chance.

use crate::rules::Chance;

pub(crate) struct Crypto;

impl Chance for Crypto {
    fn next_u64(&mut self) -> u64 {
        // Every browser that runs WebAssembly has this source, and no game is fair without it.
        getrandom::u64().unwrap_or_else(|_| panic!("no source of chance"))
    }
}
