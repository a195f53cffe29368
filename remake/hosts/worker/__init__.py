"""The website's host, which runs under Pyodide in a page's worker. resources/website/worker.js drives it."""
