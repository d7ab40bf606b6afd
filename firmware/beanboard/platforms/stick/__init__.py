"""The report on a USB stick: asks for a grown-up, mounts the stick, and writes the files."""
