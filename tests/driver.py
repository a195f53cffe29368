from tools.driver import Driver  # noqa: F401
