"""The Python side of the page that `make play` and the site share. Its files are in `web/`."""
