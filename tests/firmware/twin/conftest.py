from support.visits import browser, players, visit  # noqa: F401
