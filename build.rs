//! Keeps in the app's WebAssembly what the release step needs to split it in two.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let will_be_split = env::var_os("CARGO_FEATURE_TWO_PARTS").is_some();
    let is_for_browsers = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if will_be_split && is_for_browsers {
        // Relocations say which function uses which, and so what the first part can do without.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
