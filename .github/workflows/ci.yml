name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 20
    env:
      # ENABLE2K and YAWL are not in the repository. This names a folder on the web that has them.
      WORDLISTS_URL: ${{ vars.WORDLISTS_URL }}
    steps:
      - uses: actions/checkout@v4
      - name: Fetch the word lists that the tests compare with
        run: |
          mkdir -p ../shared/wordlists
          cd ../shared/wordlists
          curl --fail --location --remote-name-all "${WORDLISTS_URL:?set this repository variable}"/{enable2k,yawl}.txt
        shell: bash
      - run: bash .ci/run
