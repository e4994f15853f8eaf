name: Package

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
    strategy:
      matrix:
        # The oldest Linux on offer, so that the library needs no newer glibc than players have.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo xtask build
      - name: Compare levels and battles with the hashes that every platform must give
        run: cargo test --locked --release --package tigen-cli --test frozen
      - name: Add Intel Macs to the library and the command
        if: runner.os == 'macOS'
        run: |
          rustup target add x86_64-apple-darwin
          cargo build --locked --release --target x86_64-apple-darwin -p tigen-godot -p tigen-cli
          for file in libtigen_godot.dylib tigen; do
            lipo -create "target/release/$file" "target/x86_64-apple-darwin/release/$file" \
              -output "addons/tigen/bin/macos/$file"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: bin-${{ matrix.os }}
          path: addons/tigen/bin/
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: bin-*
          merge-multiple: true
          path: addons/tigen/bin/
      - run: rustup update stable
      - run: cargo xtask package --no-build
      - uses: actions/upload-artifact@v4
        with:
          name: tigen
          path: target/package/*.zip
          if-no-files-found: error
