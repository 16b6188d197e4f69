name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Without these, the tests of TikZ and of the Pandoc filter are skipped.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends pandoc texlive-latex-base texlive-pictures
      # The runner has Rust, and the script installs whatever else it needs.
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results

  # The oldest Rust and Node that the README claims.
  oldest:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: "1.89"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20.19.0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: npm run build
      - run: cargo test --locked

  packaging:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run test:packaging

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run build
      - run: npm run test:unit
      - run: cargo run --locked --package boardcover-cli -- queens 8 5
