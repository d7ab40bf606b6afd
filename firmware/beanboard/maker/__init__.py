"""The tools of whoever builds and installs a board."""
