"""Sentences. Games name them; each `english.ftl` words them."""

from beanboard.speech.phrasebook import Phrasebook

__all__ = ["Phrasebook"]
