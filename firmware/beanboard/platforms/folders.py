"""Where a person's saves go when she names no folder."""

from pathlib import Path


def users_state_dir(name: str = "beanboard") -> Path:
    from platformdirs import user_state_path

    return user_state_path(name, appauthor=False)
