"""The page that `make play` and the site share: its files, its words, and what it is told."""

from pathlib import Path

FILES = Path(__file__).with_name("static")
