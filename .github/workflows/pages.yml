# Runs every check, then publishes the release to GitHub Pages: see docs/deploying.md.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

# One run at a time for a branch, so that pushes are published in their order.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Warnings fail the checks, so a new lint must arrive with a commit.
  RUSTUP_TOOLCHAIN: 1.96.1

jobs:
  test:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: actions/cache@v6
        with:
          path: ~/.cache/devinettes
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup*.sh') }}
      - run: scripts/test
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
      - if: github.event_name == 'push'
        run: scripts/build --locked
        env:
          DEVINETTES_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # An old run can be started again by hand.
      - id: latest
        run: |
          commit=$(gh api "repos/$GITHUB_REPOSITORY/commits/$GITHUB_REF_NAME" --jq .sha)
          echo "commit=$commit" >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deployment
        if: steps.latest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
