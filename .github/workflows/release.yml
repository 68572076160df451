name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  release:
    needs: tests
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: script/release --repository "$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      # HACS offers a release as soon as it is public, so a new one is made together with its zip.
      - name: Attach the zip
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/eve_assist.zip --clobber
          else
            flags=(--verify-tag --generate-notes)
            if [[ $GITHUB_REF_NAME == *-* ]]; then
              flags+=(--prerelease)
            fi
            gh release create "$GITHUB_REF_NAME" dist/eve_assist.zip "${flags[@]}"
          fi
