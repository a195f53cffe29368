# Publishes the website to GitHub Pages, when it is started by hand. In the repository's settings, Pages' source must be
# "GitHub Actions". This has been linted with actionlint, but has never been run.
name: website

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: website

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v5
      - run: python3 tools/website.py build/website --site "$SITE"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/website
      - id: deployment
        uses: actions/deploy-pages@v4
