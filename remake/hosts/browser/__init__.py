"""Showing applications in web browsers. Nothing is imported here, so a page's side loads without the server's."""

LOOPBACK = "127.0.0.1"
