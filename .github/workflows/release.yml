# Builds the bundle for each platform when a version is tagged, and attaches them to a draft release.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  bundle:
    strategy:
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # In bash, since PowerShell can lose what follows the two dashes.
      - run: npm run bundle -- bundles
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: bundles/*

  release:
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: bundles
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" bundles/* --draft --repo "$GITHUB_REPOSITORY" --title "Deerwood $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
