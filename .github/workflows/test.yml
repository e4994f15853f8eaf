name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests unpack Godot and its export template from Debian's packages.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update && apt-get install --yes python3-venv
          rustup component add clippy rustfmt
      - run: .ci/run
