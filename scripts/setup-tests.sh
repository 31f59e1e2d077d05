# shellcheck shell=bash
# Sourced by the scripts that check the site: adds the linters and the browsers to setup.sh.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
export PATH="$DEVINETTES_ROOT/tests/browser/node_modules/.bin:$PATH"

# Installs Debian packages. It asks before using sudo, and without a terminal only prints the command.
apt_install() {
  have apt-get || return 1
  local answer=no apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if (($(id -u) != 0)); then
    if [[ -t 0 ]]; then read -rp "devinettes: install $* with sudo apt-get? [y/N] " answer; fi
    if [[ $answer != [yY]* ]]; then
      say "not using sudo. This would install it: sudo apt-get install $*"
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "installing $* with apt-get"
  "${apt[@]}" update && "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

# Installs the program $1 if it is missing. $2 names its package on conda-forge, if that differs.
need() {
  if have "$1"; then
    return
  elif have_conda; then
    conda_install "${2:-$1}"
  elif have brew; then
    say "installing $1 with Homebrew"
    brew install "$1"
  elif ! apt_install "$1"; then
    say "install $1, then run this again"
    return 1
  fi
}

need_node() {
  if have npm && is_at_least "$(version_of node)" 20; then
    return
  elif have_conda; then
    conda_install 'nodejs>=20'
  else
    say "install Node.js 20 or later from https://nodejs.org, then run this again"
    return 1
  fi
}

need_node_packages() {
  local folder=$DEVINETTES_ROOT/tests/browser
  # npm writes this second lockfile at the end of each installation.
  if [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then return; fi
  say "installing the npm packages in tests/browser/node_modules"
  (cd "$folder" && npm ci)
}

# tests/browser/support/chromium.js chooses among these. The headless shell halves the tests' time.
need_chromium() {
  local program
  for program in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
    if have "$program"; then return; fi
  done
  # Ubuntu's package only points to a snap.
  if [[ -f /etc/debian_version ]] && ! grep -qi ubuntu /etc/os-release; then
    if apt_install chromium-headless-shell; then return; fi
  fi
  say "no Chromium on PATH: using Playwright's, which is downloaded once"
  playwright install --only-shell chromium
}

# Builds the release to test in target/site, so that a release in dist/ is left as it is.
build_site() {
  export DEVINETTES_DIST=$DEVINETTES_ROOT/target/site
  mkdir -p "$DEVINETTES_DIST"
  "$DEVINETTES_ROOT/scripts/build" --locked --dist "$DEVINETTES_DIST"
}

need_node && need_node_packages
