//! The set-up scripts, on made-up machines whose tools are stand-ins that install nothing.

#![cfg(test)]
#![cfg(unix)]

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// All that the scripts may expect of a Unix.
const BASICS: [&str; 9] = ["bash", "cat", "cut", "dirname", "env", "grep", "ln", "mkdir", "touch"];
const INSTALL_RUSTUP: &str = "https://sh.rustup.rs";

/// A home folder, with `bin/` as the whole of PATH. See `tests/common/stand-in`.
struct Machine(TempDir);

struct Outcome {
    succeeded: bool,
    said: String,
    /// A line per command that would have changed the machine.
    ran: String,
}

impl Machine {
    /// Each of `tools` is a name, then perhaps a version.
    fn with(tools: &[&str]) -> Self {
        let machine = Self(TempDir::new().unwrap());
        fs::create_dir(machine.path("bin")).unwrap();
        for name in BASICS {
            let folders = env::var_os("PATH").unwrap();
            let real = env::split_paths(&folders)
                .map(|folder| folder.join(name))
                .find(|path| path.is_file());
            symlink(real.unwrap(), machine.path("bin").join(name)).unwrap();
        }
        for tool in tools {
            let (name, version) = tool.split_once(' ').unwrap_or((tool, ""));
            symlink(Path::new(ROOT).join("tests/common/stand-in"), machine.path("bin").join(name))
                .unwrap();
            fs::write(machine.path(&format!("bin/{name}.version")), version).unwrap();
        }
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with_wasm_target(self) -> Self {
        fs::create_dir_all(self.path("lib/rustlib/wasm32-unknown-unknown")).unwrap();
        self
    }

    fn failing(self, tool: &str) -> Self {
        fs::write(self.path(&format!("{tool}.fails")), "").unwrap();
        self
    }

    fn run(&self, command: &str) -> Outcome {
        fs::write(self.path("ran"), "").unwrap();
        let output = Command::new(self.path("bin/bash"))
            .args(["-c", command])
            .current_dir(ROOT)
            .env_clear()
            .env("HOME", self.0.path())
            .env("PATH", self.path("bin"))
            .env("DEVINETTES_TOOLS", self.path("my tools"))
            .env("STAND_IN", Path::new(ROOT).join("tests/common/stand-in"))
            .stdin(Stdio::null())
            .output()
            .unwrap();
        Outcome {
            succeeded: output.status.success(),
            said: String::from_utf8(output.stderr).unwrap(),
            ran: fs::read_to_string(self.path("ran")).unwrap(),
        }
    }

    fn serve(&self) -> Outcome {
        self.run("scripts/serve --open")
    }
}

impl Outcome {
    /// Checks that it succeeded, by commands that begin with these words and by no other.
    #[track_caller]
    fn assert_ran(&self, beginnings: &[&str]) {
        let commands: Vec<_> = self.ran.lines().collect();
        let agree = commands.len() == beginnings.len()
            && commands.iter().zip(beginnings).all(|(line, words)| line.starts_with(words));
        assert!(self.succeeded && agree, "ran:\n{}said:\n{}", self.ran, self.said);
    }

    #[track_caller]
    fn assert_gave_up(&self, cause: &str, remedy: &str) {
        assert!(!self.succeeded && !self.ran.contains("trunk serve"), "{}", self.ran);
        assert!(self.said.contains(cause), "{}", self.said);
        assert!(self.said.lines().last().unwrap().contains(remedy), "{}", self.said);
    }
}

const SERVE: &str = "trunk serve --open";
const ASK_GITHUB: &str = "curl";
const ADD_TARGET: &str = "rustup target add wasm32-unknown-unknown";
const CONDA: &str = "micromamba install";
const BINDGEN: &str = "cargo install wasm-bindgen-cli@0.2.";

#[test]
fn tools_that_suit_are_used_as_they_are() {
    for trunk in ["trunk 0.21.14", "trunk 0.22.1"] {
        for rust in ["rustc 1.88.0", "rustc 1.100.0-nightly"] {
            let tools = [rust, trunk, "wasm-opt 121", "cargo", "rustup", "micromamba"];
            Machine::with(&tools).with_wasm_target().serve().assert_ran(&[SERVE]);
        }
    }
}

#[test]
fn rustup_comes_before_conda() {
    let machine = Machine::with(&["rustc 1.95.0", "trunk 0.22.1", "rustup", "micromamba"]);
    machine.serve().assert_ran(&[ADD_TARGET, SERVE]);
}

#[test]
fn the_trunk_that_is_installed_is_one_that_this_rust_compiles() {
    for (rust, trunk) in [("1.88.0", "0.21.14"), ("1.96.0", "0.21.14"), ("1.96.1", "0.22.1")] {
        let machine = Machine::with(&[&format!("rustc {rust}"), "cargo", "rustup"]);
        let install = format!("cargo install trunk@{trunk} --locked");
        machine.serve().assert_ran(&[ADD_TARGET, &install, BINDGEN, SERVE]);
        machine.serve().assert_ran(&[SERVE]);
    }
}

#[test]
fn trunk_is_left_to_download_its_tools_where_github_answers() {
    let machine = Machine::with(&["rustc 1.97.0", "cargo", "curl"]).with_wasm_target();
    machine.serve().assert_ran(&["cargo install trunk", ASK_GITHUB, SERVE]);
    machine.failing("curl").serve().assert_ran(&[SERVE]);
}

#[test]
fn wasm_bindgen_is_compiled_where_github_does_not_answer() {
    let machine = Machine::with(&["cargo", "curl", "micromamba"]).failing("curl");
    machine.serve().assert_ran(&[CONDA, ASK_GITHUB, BINDGEN, SERVE]);
    machine.serve().assert_ran(&[SERVE]);
}

#[test]
fn serving_leaves_the_releases_folder_alone() {
    let machine = Machine::with(&["rustc 1.95.0", "trunk 0.22.1"]).with_wasm_target();
    assert!(machine.serve().ran.contains("into target/serve"));
}

#[test]
fn a_trunk_of_another_version_is_left_alone_and_passed_over() {
    for trunk in ["0.21.9", "0.23.0"] {
        let machine = Machine::with(&["rustc 1.97.0", "cargo", &format!("trunk {trunk}")]);
        let outcome = machine.with_wasm_target().serve();
        outcome.assert_ran(&["cargo install trunk@0.22.1", BINDGEN, SERVE]);
        assert!(outcome.ran.contains("my tools") && outcome.said.contains(trunk));
    }
}

#[test]
fn trunk_is_compiled_only_where_conda_does_not_have_it() {
    let machine = Machine::with(&["rustc 1.95.0", "cargo", "conda", "wasm-opt 121"]);
    machine.with_wasm_target().serve().assert_ran(&["conda install", BINDGEN, SERVE]);
}

#[test]
fn a_trunk_that_does_not_compile_gets_a_remedy() {
    let machine = Machine::with(&["rustc 1.95.0", "cargo"]).with_wasm_target().failing("cargo");
    machine.serve().assert_gave_up("Trunk", "cargo binstall trunk@0.22.1");
}

#[test]
fn a_rustup_that_cannot_download_gives_way_to_conda_once() {
    let machine =
        Machine::with(&["rustc 1.95.0", "cargo", "rustup", "micromamba"]).failing("rustup");
    machine.serve().assert_ran(&[ADD_TARGET, CONDA, BINDGEN, SERVE]);
    machine.serve().assert_ran(&[SERVE]);
}

#[test]
fn neither_rustup_nor_github_is_tried_where_that_is_turned_off() {
    let machine = Machine::with(&["rustc 1.95.0", "cargo", "curl", "rustup", "micromamba"]);
    let outcome = machine.run("DEVINETTES_NO_RUSTUP=true scripts/serve --open");
    outcome.assert_ran(&[CONDA, BINDGEN, SERVE]);
}

#[test]
fn conda_stands_in_for_a_rust_that_is_missing_or_too_old() {
    for tools in [&["cargo", "micromamba"][..], &["rustc 1.87.0", "cargo", "rustup", "micromamba"]]
    {
        Machine::with(tools).serve().assert_ran(&[CONDA, BINDGEN, SERVE]);
    }
}

#[test]
fn a_rust_that_cannot_be_mended_unattended_gets_the_command_that_mends_it() {
    for (tools, cause, remedy) in [
        (&[][..], "or later is needed", INSTALL_RUSTUP),
        (&["rustc 1.63.0"], "this is 1.63.0", INSTALL_RUSTUP),
        (&["rustc 1.95.0"], "no WebAssembly target", INSTALL_RUSTUP),
        (&["rustc 1.87.0", "rustup stable"], "this is 1.87.0", "rustup update stable"),
        (&["rustc 1.87.0", "rustup 1.87.0"], "this is 1.87.0", "rustup default stable"),
        (&["rustc 1.95.0", "rustup", "micromamba"], "no WebAssembly target", ADD_TARGET),
    ] {
        let machine = Machine::with(tools).failing("rustup").failing("micromamba");
        machine.serve().assert_gave_up(cause, remedy);
    }
}

#[test]
fn a_wasm_bindgen_that_does_not_compile_is_left_to_trunk_with_a_remedy() {
    let outcome = Machine::with(&["cargo", "micromamba"]).failing("cargo").serve();
    outcome.assert_ran(&[CONDA, BINDGEN, SERVE]);
    assert!(outcome.said.contains("cargo binstall wasm-bindgen-cli@0.2."), "{}", outcome.said);
}

#[test]
fn an_old_wasm_opt_is_replaced_by_condas_or_by_trunks_download() {
    let tools = ["rustc 1.95.0", "trunk 0.22.1", "wasm-opt 108", "micromamba"];
    let build = |tools| Machine::with(tools).with_wasm_target().run("scripts/build");
    build(&tools).assert_ran(&[CONDA, "trunk build --release"]);
    build(&tools[..3])
        .assert_ran(&["trunk build --release --features two-parts, with wasm-opt version_123"]);
}

#[test]
fn apt_runs_unasked_only_for_root() {
    let install = |user| {
        let tools = ["rustc 1.95.0", "trunk 0.22.1", "node 20.0.0", "npm", "apt-get", "sudo", user];
        let machine = Machine::with(&tools).with_wasm_target();
        machine.run("source scripts/setup-tests.sh && need shellcheck")
    };
    let as_root = install("id 0");
    assert!(as_root.succeeded && as_root.ran.contains("shellcheck"), "{}", as_root.said);
    let as_user = install("id 1000");
    assert!(!as_user.succeeded && !as_user.ran.contains("apt-get"), "{}", as_user.ran);
    assert!(as_user.said.contains("sudo apt-get install shellcheck"), "{}", as_user.said);
}
