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
      # The runner has Rust, and the script installs whatever else it needs.
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
