# Measures everything on amd64 and arm64, and publishes a page for each.
# In the repository's settings, set the source of GitHub Pages to GitHub Actions.
name: results

on:
  workflow_dispatch:
    inputs:
      flags:
        description: Flags for serbench run, between spaces and with no quotes
        default: --full
  schedule:
    - cron: "17 3 1 * *"

permissions: {}

concurrency:
  group: results

defaults:
  run:
    shell: bash

jobs:
  measure:
    strategy:
      fail-fast: false # so that only the shards that failed need to run again
      matrix:
        arch: [amd64, arm64]
        shard: [1/4, 2/4, 3/4, 4/4]
    runs-on: ${{ matrix.arch == 'arm64' && 'ubuntu-24.04-arm' || 'ubuntu-24.04' }}
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod # it names one patch release, and merge refuses shards of two
      - name: Build
        run: go build -o "$RUNNER_TEMP/serbench" .
      - name: Measure
        env:
          FLAGS: ${{ inputs.flags || '--full' }}
          SHARD: ${{ matrix.shard }}
        run: |
          read -ra flags <<< "$FLAGS"
          mkdir -p "$RUNNER_TEMP/shards"
          "$RUNNER_TEMP/serbench" run "${flags[@]}" --shard "$SHARD" --save "$RUNNER_TEMP/shards/${SHARD%/*}.json.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.arch }}-${{ strategy.job-index }}
          path: ${{ runner.temp }}/shards
          if-no-files-found: error
          overwrite: true

  merge:
    needs: measure
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Build
        run: go build -o "$RUNNER_TEMP/serbench" .
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/artifacts
      - name: Merge each architecture
        run: |
          cd "$RUNNER_TEMP"
          for arch in amd64 arm64; do
            mkdir -p "site/$arch"
            ./serbench merge artifacts/shard-"$arch"-*/*.json.gz --save "site/$arch/results.json.gz" -f html -o "site/$arch/index.html"
          done
          cat > site/index.html <<'END'
          <!doctype html>
          <html lang="en">
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width">
          <meta name="color-scheme" content="light dark">
          <title>serbench results</title>
          <h1>serbench results</h1>
          <ul>
            <li><a href="amd64/">amd64</a> (<a href="amd64/results.json.gz">results file</a>)
            <li><a href="arm64/">arm64</a> (<a href="arm64/results.json.gz">results file</a>)
          </ul>
          END
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: merge
    if: github.ref_name == github.event.repository.default_branch || github.event_name == 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
