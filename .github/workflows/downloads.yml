# Runs the everyday tests on each system, then builds its download and starts it.
name: downloads

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The download needs a C library at least as new as the one that it is built with.
          - { os: ubuntu-22.04, programs: dist/Leeway }
          - { os: windows-latest, programs: dist/Leeway }
          - { os: macos-latest, programs: dist/Leeway.app/Contents/MacOS }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install uv
      - run: uv sync --group download
      - run: uv run pytest
      - run: uv run .ci/download.py
      - run: uv run pytest -n0 -m slow tests/test_download.py
        env:
          LEEWAY_DOWNLOAD: ${{ matrix.programs }}
      - uses: actions/upload-artifact@v4
        with:
          name: leeway-${{ runner.os }}
          path: dist/leeway-*
