# Checks the tables on every push. On a tag such as v1.0, also publishes their PDFs as a release.
name: Tables

on: [push, pull_request]

permissions: {}

env:
  # The git URL of printgen. End it with @TAG or @COMMIT to keep to one version.
  # Write it between the quotes, or set the repository variable PRINTGEN_URL, which wins.
  PRINTGEN_URL: ${{ vars.PRINTGEN_URL || '' }}
  RULESET: rules.yaml

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install printgen
        run: |
          if [ -z "$PRINTGEN_URL" ]; then
            echo "::error::PRINTGEN_URL is not set. Give printgen's git URL as a repository variable of that name" \
              "(Settings > Secrets and variables > Actions > Variables), or at the top of this workflow."
            exit 1
          fi
          python -m pip install "git+${PRINTGEN_URL#git+}"
      - name: Check the tables
        run: printgen check "$RULESET"
      - name: Install Pango
        run: |
          sudo apt-get update -q
          sudo apt-get install -y -q libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      # Text that is too long for its card shows only now, so every push is built.
      - name: Build
        run: |
          if [ "$GITHUB_REF_TYPE" = tag ]; then stamp=$GITHUB_REF_NAME; else stamp=${GITHUB_SHA:0:7}; fi
          printgen build "$RULESET" --paper letter --paper a4 --stamp "$stamp" -o output
      - uses: actions/upload-artifact@v6
        with:
          name: documents
          path: output/
          if-no-files-found: error

  # Only this job may write, and it runs nothing that was installed.
  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: documents
          path: output
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" output/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" output/* --verify-tag --generate-notes
          fi
