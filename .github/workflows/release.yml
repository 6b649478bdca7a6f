# Pushing a tag such as v0.2.0 builds duelbot for each system and attaches the archives to a draft
# release, which a maintainer then publishes. Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # Each is built on its own processor, so that the binary can be tried at once. The Linux
        # binaries link musl statically, and so run on any distribution, however old.
        include:
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    env:
      TARGET: ${{ matrix.target }}
      PACKAGE: duelbot-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install the C compiler for musl
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - name: Link the C runtime statically
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - name: Install the version of Rust that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --target "$TARGET"
          rustup default "$version"

      - name: Build
        run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(installed/bin/duelbot --version)" = "duelbot ${GITHUB_REF_NAME#v}"
      - name: Restore, back up and check a database of the first release
        run: |
          cp tests/formats/3/duelbot.db first-release.db
          installed/bin/duelbot restore first-release.db
          installed/bin/duelbot backup copy.db
          installed/bin/duelbot check copy.db

      - name: Pack
        run: |
          mkdir -p archives "$PACKAGE/font-licences"
          cp -R installed/bin/* README.md LICENSE-* NOTICE .env.example deploy docs "$PACKAGE"
          cp assets/fonts/*.txt "$PACKAGE/font-licences"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "archives/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.PACKAGE }}
          path: archives/*
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the archives and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum duelbot-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            duelbot-* SHA256SUMS
