from support.packages import packages  # noqa: F401 (a fixture)
