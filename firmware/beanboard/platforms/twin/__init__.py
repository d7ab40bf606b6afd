"""The board's twin in a browser: the real service on mock pins, and a page that draws it."""

from beanboard.platforms.twin.runner import Twin, serve

__all__ = ["Twin", "serve"]
