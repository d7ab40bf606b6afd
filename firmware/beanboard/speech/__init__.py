"""The spoken sentences, which games name and Fluent tables word."""

from beanboard.speech.phrasebook import Phrasebook

__all__ = ["Phrasebook"]
