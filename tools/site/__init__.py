"""Builds the static web version: `make site`."""
