"""The loop, the menu, scripts and the judge: no I/O, no thread, and the standard library only."""
