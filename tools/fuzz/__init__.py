"""Fuzzes the readers of typed files and saves."""
