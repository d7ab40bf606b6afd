"""Errors whose message is written for the user."""


class BeanboardError(Exception):
    """An error that the command line prints without a traceback."""


class BadFileError(BeanboardError, ValueError):
    """A file that somebody edited cannot be used."""


class HardwareError(BeanboardError):
    """A part or its driver is missing, or has stopped answering."""


class BusyError(BeanboardError):
    """Another copy holds the board, or its saves."""
