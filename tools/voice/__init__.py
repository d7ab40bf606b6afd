"""Renders the board's sentences as clips, and checks each by ear. See docs/rendering.md."""
