"""Sentences. Games name them; each `english.toml` words them."""

from beanboard.speech.phrasebook import Phrasebook

__all__ = ["Phrasebook"]
