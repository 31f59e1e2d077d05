# shellcheck shell=bash
# Sourced by the other scripts, or by hand: puts the build tools on PATH and installs those that
# are missing. docs/deploying.md gives the order and the settings. Runs on macOS's bash 3.2.

DEVINETTES_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
DEVINETTES_TOOLS=${DEVINETTES_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/devinettes/tools}
export PATH="$DEVINETTES_TOOLS/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk refuses to start on the usual NO_COLOR=1.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; fi

say() { printf 'devinettes: %s\n' "$*" >&2; }

have() { command -v "$1" >/dev/null; }

have_conda() { have micromamba || have conda; }

conda_install() {
  say "installing $* from conda-forge in $DEVINETTES_TOOLS"
  local conda=conda
  if have micromamba; then conda=micromamba; fi
  # Makes the folder an environment, whatever cargo has already put there.
  mkdir -p "$DEVINETTES_TOOLS/conda-meta" &&
    touch "$DEVINETTES_TOOLS/conda-meta/history" &&
    "$conda" install --yes --quiet --prefix "$DEVINETTES_TOOLS" \
      --override-channels --channel conda-forge "$@" &&
    hash -r
}

have_wasm_target() {
  have rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

need_rust_and_trunk() {
  if have_wasm_target && have trunk; then
    return
  elif have_conda; then
    conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21 binaryen
  elif have rustup; then
    say "adding the WebAssembly target with rustup, and Trunk, if missing, in $DEVINETTES_TOOLS"
    rustup target add wasm32-unknown-unknown &&
      { have trunk || cargo install --locked trunk --root "$DEVINETTES_TOOLS"; }
  else
    say "install Rust from https://rustup.rs (or install micromamba), then run this again"
    return 1
  fi
}

# Trunk downloads wasm-bindgen from GitHub, which a machine limited to package registries cannot
# reach. So the conda-forge toolchain comes with its own, at the exact version that Trunk wants.
need_wasm_bindgen() {
  [[ -x $DEVINETTES_TOOLS/bin/rustc ]] || return 0
  local version
  version=$(grep -A 1 '^name = "wasm-bindgen"$' "$DEVINETTES_ROOT/Cargo.lock" | cut -s -d '"' -f 2 | tail -n 1)
  if have wasm-bindgen && [[ $(wasm-bindgen --version) == "wasm-bindgen $version" ]]; then return; fi
  say "compiling wasm-bindgen $version in $DEVINETTES_TOOLS, which takes a few minutes, once"
  cargo install "wasm-bindgen-cli@$version" --bin wasm-bindgen --force --root "$DEVINETTES_TOOLS"
}

need_rust_and_trunk && need_wasm_bindgen
