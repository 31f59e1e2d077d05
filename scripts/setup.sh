# shellcheck shell=bash
# Sourced by the other scripts, or by hand: checks the build tools, installs those that are missing
# or too old, and puts them on PATH. docs/deploying.md gives the order. Runs on macOS's bash 3.2.

DEVINETTES_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
DEVINETTES_TOOLS=${DEVINETTES_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/devinettes/tools}
export PATH="$DEVINETTES_TOOLS/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk refuses to start on the usual NO_COLOR=1.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; fi

say() { printf 'devinettes: %s\n' "$*" >&2; }

# Says what is wrong ($1) and which command mends it ($2), then fails.
give_up() {
  say "$1. Run this, then try again:"
  printf '    %s\n' "$2" >&2
  return 1
}

have() { command -v "$1" >/dev/null; }

# Prints a tool's version number, or 0 if the tool is missing or does not run.
version_of() {
  if [[ $("$1" --version 2>/dev/null) =~ [0-9]+(\.[0-9]+)* ]]; then
    echo "${BASH_REMATCH[0]}"
  else
    echo 0
  fi
}

# Whether version $1 is $2 or later.
is_at_least() {
  local found wanted part
  IFS=. read -ra found <<<"$1"
  IFS=. read -ra wanted <<<"$2"
  for part in 0 1 2; do
    if ((${found[part]:-0} > ${wanted[part]:-0})); then return 0; fi
    if ((${found[part]:-0} < ${wanted[part]:-0})); then return 1; fi
  done
}

have_conda() { have micromamba || have conda; }

conda_install() {
  have_conda || return 1
  say "installing $* from conda-forge in $DEVINETTES_TOOLS"
  local conda=conda
  if have micromamba; then conda=micromamba; fi
  # conda refuses a folder that is not empty, unless this file marks it as an environment.
  mkdir -p "$DEVINETTES_TOOLS/conda-meta" &&
    touch "$DEVINETTES_TOOLS/conda-meta/history" &&
    "$conda" install --yes --quiet --prefix "$DEVINETTES_TOOLS" \
      --override-channels --channel conda-forge "$@" &&
    hash -r
}

# Compiles a tool without optimisation, which would take far longer than it would ever save.
cargo_install() {
  say "compiling $1 in $DEVINETTES_TOOLS, which takes a few minutes, once"
  cargo install "$@" --force --root "$DEVINETTES_TOOLS" \
    --config profile.release.opt-level=0 --config profile.release.lto=false && hash -r
}

have_wasm_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]; }

# Checks the target again afterwards, since the Rust that comes first on PATH may not be rustup's.
rustup_adds_wasm_target() {
  have rustup && [[ -z ${DEVINETTES_NO_RUSTUP:-} ]] || return 1
  say "adding the WebAssembly target with rustup"
  rustup target add wasm32-unknown-unknown && have_wasm_target
}

need_rust() {
  local found oldest
  found=$(version_of rustc)
  oldest=$(grep '^rust-version' "$DEVINETTES_ROOT/Cargo.toml" | cut -d '"' -f 2)
  if is_at_least "$found" "$oldest" && { have_wasm_target || rustup_adds_wasm_target; }; then
    return
  elif conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen; then
    return
  fi

  local fault="Rust $found has no WebAssembly target"
  local remedy="rustup target add wasm32-unknown-unknown"
  if ! is_at_least "$found" "$oldest"; then
    fault="Rust $oldest or later is needed"
    if [[ $found != 0 ]]; then fault+=", and this is $found"; fi
    remedy="rustup default stable"
    if [[ $(rustup default 2>/dev/null) == stable* ]]; then remedy="rustup update stable"; fi
  fi
  have rustup || remedy="curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh"
  give_up "$fault" "$remedy"
}

compile_trunk() {
  if is_at_least "$(version_of rustc)" 1.96.1; then
    cargo_install trunk@0.22.1 --locked
  else
    # Two optional parts of the libdeflate that this Trunk locks do not compile under GCC 16.
    local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
      cargo_install trunk@0.21.14 --locked
  fi
}

# The versions are those of `trunk-version` in Trunk.toml.
need_trunk() {
  local found
  found=$(version_of trunk)
  if is_at_least "$found" 0.21.14 && ! is_at_least "$found" 0.23; then return; fi
  if [[ $found != 0 ]]; then say "Trunk $found does not suit: it must be 0.21.14 or 0.22"; fi

  conda_install trunk=0.21.14 || compile_trunk ||
    give_up "Trunk could not be installed, but https://github.com/cargo-bins/cargo-binstall fetches it prebuilt" \
      "cargo binstall trunk@0.22.1"
}

# Trunk downloads its own tools from GitHub, which a machine limited to package registries cannot
# reach. A success is remembered, so that the scripts work offline once Trunk has them.
trunk_can_download() {
  local answer=$DEVINETTES_TOOLS/trunk-can-download
  if [[ -n ${DEVINETTES_NO_RUSTUP:-} ]]; then return 1; fi
  [[ -e $answer ]] || {
    curl --silent --fail --head --max-time 10 https://github.com/WebAssembly/binaryen/releases \
      >/dev/null 2>&1 && mkdir -p "$DEVINETTES_TOOLS" && touch "$answer"
  }
}

# Whether Trunk's tools must be installed for it. A Trunk that the user installed is left alone,
# since it may have downloaded them already.
trunk_lacks_tools() { [[ -x $DEVINETTES_TOOLS/bin/trunk ]] && ! trunk_can_download; }

compile_wasm_bindgen() {
  # Only these crates are optimised: wasm-bindgen spends its time in them at each rebuild.
  local crate optimised=()
  for crate in walrus wasmparser wasm-encoder rustc-demangle; do
    optimised+=(--config "profile.release.package.$crate.opt-level=1")
  done
  # The default features only add a TLS library, for a test runner that is not installed.
  cargo_install "wasm-bindgen-cli@$1" --bin wasm-bindgen --no-default-features "${optimised[@]}"
}

# Trunk takes a wasm-bindgen on PATH only at the exact version of Cargo.lock.
need_wasm_bindgen() {
  local wanted
  wanted=$(grep -A 1 '^name = "wasm-bindgen"$' "$DEVINETTES_ROOT/Cargo.lock" | grep ^version | cut -d '"' -f 2)
  if [[ $(version_of wasm-bindgen) == "$wanted" ]] || ! trunk_lacks_tools; then return; fi
  compile_wasm_bindgen "$wanted" ||
    say "wasm-bindgen did not compile. If Trunk cannot download it, run: cargo binstall wasm-bindgen-cli@$wanted"
}

# Trunk takes any wasm-opt that is on PATH, unless it is told which one to download.
need_wasm_opt() {
  local found oldest=121
  found=$(version_of wasm-opt)
  if is_at_least "$found" $oldest; then
    return
  elif [[ $found != 0 ]]; then
    say "wasm-opt $found cannot read what Rust emits: using version $oldest or later in its place"
  elif ! trunk_lacks_tools; then
    return
  fi
  conda_install "binaryen>=$oldest" || export TRUNK_TOOLS_WASM_OPT=version_123
}

need_rust && need_trunk && need_wasm_bindgen && need_wasm_opt
