"""Scripts: the actions that play yields, the runner that takes them, and the cues they give."""
