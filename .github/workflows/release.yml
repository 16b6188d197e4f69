# Attaches the page, the script, the runtimes, the npm package and the command to a release, so that
# nobody needs Rust to use them: that of a tag such as v1.2.3, or for a push to main, "main-build".
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

concurrency:
  group: release-${{ github.ref }}

jobs:
  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Packing builds dist/ first.
      - run: npm pack
      - run: |
          mkdir release
          cp dist/index.html dist/boardcover.js dist/boardcover.lua release
          (cd dist && zip ../release/boardcover-runtimes.zip boardcover-*)
          mv boardcover-*.tgz release/boardcover.tgz
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: release

  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, name: linux-x64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, name: linux-arm64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: boardcover-${{ matrix.name }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --package boardcover-cli --target "$TARGET"
      # An archive keeps the file executable.
      - run: |
          mkdir release
          cp LICENSE "target/$TARGET/release"
          cd "target/$TARGET/release"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../../release/$ARCHIVE.zip" boardcover.exe LICENSE
          else
            tar -czf "../../../release/$ARCHIVE.tar.gz" boardcover LICENSE
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: release

  publish:
    needs: [page, command]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_type == 'tag' && github.ref_name || 'main-build' }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      # The tag may have been made from GitHub's form, which makes the release too.
      - if: github.ref_type == 'tag'
        run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
      - if: github.ref_type == 'branch'
        run: |
          gh release view "$TAG" || gh release create "$TAG" --target "$GITHUB_SHA" --title "The latest build of main" --notes "Replaced at every push."
          gh api --method PATCH "repos/$GH_REPO/git/refs/tags/$TAG" -f sha="$GITHUB_SHA" -F force=true
      - run: gh release upload "$TAG" release/* --clobber
