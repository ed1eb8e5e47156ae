name: Renew the Linux baselines

on:
  workflow_dispatch:
    inputs:
      stories:
        description: Parts of story names, separated by spaces. Leave empty for all.

permissions:
  contents: write

jobs:
  renew:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # With a newer Chromium, the report compares with the commit that approved the old baselines.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Draw the stories
        # It fails on the very differences that are about to be approved.
        continue-on-error: true
        run: npm run test:visual -- $STORIES
        env:
          STORIES: ${{ inputs.stories }}
      - name: Keep the report
        uses: actions/upload-artifact@v4
        with:
          name: visual-report
          path: test-results/visual
      - run: npm run visual:approve
      - name: Commit them to this branch
        run: |
          git add tests/visual/baselines
          git diff --cached --quiet && exit 0
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit -m 'Renew the visual baselines' -m "Approved by $GITHUB_ACTOR."
          git push
