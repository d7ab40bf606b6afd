"""Scripts: the steps that play yields, the runner that takes them, and the cues that they give."""
