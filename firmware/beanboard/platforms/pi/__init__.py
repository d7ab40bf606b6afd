"""A real Pi: its pins, pixels and sound card, systemd, and its own files."""
