name: CI
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm # .ci/run installs Debian's packages
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: # the newest patch, as in the tests; go.mod names the oldest
          go-version: "1.26"
          check-latest: true
      - run: .ci/publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

  # In the repository's settings, give Pages the source "GitHub Actions", and the
  # environment github-pages a rule for v* tags. Until then, this job is refused.
  pages:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - run: mkdir "$RUNNER_TEMP/site" && go run ./cmd/blocksat-web -o "$RUNNER_TEMP/site/index.html"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - uses: actions/deploy-pages@v5
