"""The page in Firefox and WebKitGTK, on an insecure name and behind nginx. It is outside the default check."""
