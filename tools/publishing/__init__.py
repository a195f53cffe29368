"""Building the website, for tools/website.py. This uses the standard library alone."""
