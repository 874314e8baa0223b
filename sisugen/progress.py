"""Callbacks by which long work reports its progress."""

from collections.abc import Callable

# Called with the number of parts that have just been finished.
Advance = Callable[[int], None]
# Called with the total number of parts, before work starts.
Progress = Callable[[int], Advance]


def no_progress(total: int) -> Advance:
    return lambda done: None
