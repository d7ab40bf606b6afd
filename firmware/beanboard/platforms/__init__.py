"""What gives the engine its keys, clock, pixels, sound and storage."""
