"""What a child knows, and what she gets next. It is pure: no keys, lights, clock or files."""
