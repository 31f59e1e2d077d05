//! Programs for maintainers. `cargo xtask` lists them.

mod release;
mod vectors;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: cargo xtask TASK
  book     searches again for the solver's second guesses, in src/solver/book.txt
  vectors  works out again the clues and counts in tests/data, by brute force
  release  turns what Trunk has built into a release (Trunk runs this one)";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.join(" ").as_str() {
        "book" => regenerate("src/solver/book.txt", |_| Ok(devinettes::solver::search_book())),
        "release" => release::run(),
        "vectors" => vectors::run(),
        _ => bail!(USAGE),
    }
}

/// Replaces the text of one of the repository's files, and says whether that changed it.
fn regenerate(name: &str, rewrite: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    let before = fs::read_to_string(&path).with_context(|| format!("cannot read {name}"))?;
    let after = rewrite(&before).with_context(|| format!("in {name}"))?;
    if after == before {
        println!("{name}: unchanged");
    } else {
        fs::write(path, after).with_context(|| format!("cannot write {name}"))?;
        println!("{name}: changed");
    }
    Ok(())
}
