from tools.user import User  # noqa: F401
