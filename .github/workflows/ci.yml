name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=1g # for the browsers
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: bash .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: The core's tests
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=bin
          cmake --build build --config Release --parallel 4
          build/cpp/tests/bin/core_tests
      - run: python -m pip install ".[test]" ./languages
      - name: The tests of the library and the commands
        run: >-
          python -m pytest -m "not public_word_lists"
          tests/base tests/language tests/board tests/words tests/rules tests/dice tests/solving
          tests/play tests/batch_files tests/cli
