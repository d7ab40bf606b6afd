"""`beanboard install` and `uninstall`. They must load on a Pi with nothing installed yet."""

from .installing import install, uninstall

__all__ = ["install", "uninstall"]
