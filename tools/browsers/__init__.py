"""Guests for the tests and the benchmark: a real Chromium, a page with no browser, and a slow link."""
