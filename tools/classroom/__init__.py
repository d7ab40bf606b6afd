"""Simulated children who play every game by its keys. docs/classroom.md has the method."""
