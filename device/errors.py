"""The error that a person is meant to read."""

import logging


class Problem(Exception):
    """Names the cause and what to do next. The command line prints it and exits 2; the box shows it."""


def warn(message: str, with_traceback: bool = False) -> None:
    """For the system's journal."""
    logging.getLogger("trayside").warning(message, exc_info=with_traceback)
