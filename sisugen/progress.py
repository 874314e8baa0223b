"""How long work tells of its progress."""

from collections.abc import Callable

Advance = Callable[[int], None]
# Told how much work there is, it gives the function to call as each part is done.
Progress = Callable[[int], Advance]


def no_progress(total: int) -> Advance:
    return lambda done: None
