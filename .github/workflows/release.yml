name: Release

on:
  push:
    tags: ["**"]

permissions: {}

jobs:
  # A tag may be on a commit that no branch has tested.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test
        run: bash .ci/run

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Compare the tag with the version
        run: |
          version=$(sed -n 's/^version = "\(.*\)"$/\1/p' pyproject.toml)
          if [ "${GITHUB_REF_NAME#v}" != "$version" ]; then
            echo "::warning::The documents are stamped $GITHUB_REF_NAME, but the wheel is version $version."
          fi
      - name: Build
        env:
          STAMP: ${{ github.ref_name }}
        run: make release
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist/
          if-no-files-found: error

  # Only this job may write, and it runs nothing that was installed.
  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
