"""How long a custom bot may take."""

MOVE_SECONDS = 30.0  # for a move, unless the user says otherwise
START_SECONDS = 5.0  # the most that is added to the time for a program's first answer
QUIT_SECONDS = 1.0  # for a program to end by itself, once its input has
LEAST_IMPORT_SECONDS = 10.0  # a slow import is not a slow move


def import_time(move_time: float) -> float:
    """Return the seconds in which a Python bot has to be imported."""
    return max(move_time, LEAST_IMPORT_SECONDS)
