"""Reads the files that people type, and writes files that survive a power cut."""
