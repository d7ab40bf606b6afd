from support.visits import browser, visit  # noqa: F401
