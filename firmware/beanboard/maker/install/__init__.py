"""`beanboard install` and `uninstall`. They need only the standard library, as a fresh Pi has."""

from .installing import install, uninstall

__all__ = ["install", "uninstall"]
