name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # The platform of the committed baselines.
    container: node:20-bookworm
    # Pictures that were approved on another platform are drawn twice.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # Approvals from other platforms, and a newer Chromium, need pictures drawn from earlier commits.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: npm test
        run: .ci/run
      - name: Keep the logs and the visual report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          retention-days: 14

  chromatic:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      HAS_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v4
        with:
          # Chromatic finds its baselines through the history of the branch itself.
          fetch-depth: 0
          ref: ${{ github.event.pull_request.head.sha || github.sha }}
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: env.HAS_TOKEN == 'true'
        run: npm run chromatic -- --exit-zero-on-changes
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
      - name: Say how to get a token
        if: env.HAS_TOKEN != 'true'
        run: npm run --silent chromatic 2>&1 | tee -a "$GITHUB_STEP_SUMMARY"
